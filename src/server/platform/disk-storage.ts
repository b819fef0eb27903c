import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { newKey, type Storage } from './storage.ts';
import { syncToDisk } from './sync-to-disk.ts';

export function diskStorage(dataDir: string): Storage {
  const pathOf = (key: string): string => join(dataDir, 'files', key);
  const remove = (key: string): Promise<void> => rm(pathOf(key), { force: true });

  return {
    async put(clinicId, content) {
      const key = newKey(clinicId);
      const path = pathOf(key);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      try {
        await pipeline(content, createWriteStream(path, { mode: 0o600, flush: true }));
        await syncToDisk(dirname(path));
      } catch (error) {
        await remove(key);
        throw error;
      }
      return key;
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    remove,
  };
}
