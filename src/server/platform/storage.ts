import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, open, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { syncToDisk } from './sync-to-disk.ts';

/** Stored files, by key. A key is made here, never from a name that a user gave. */
export interface Storage {
  /** Resolves to the key once the whole file is on disk. A failed write leaves nothing. */
  put: (clinicId: string, content: AsyncIterable<Uint8Array>) => Promise<string>;
  read: (key: string) => Promise<Readable>;
  remove: (key: string) => Promise<void>;
}

export function diskStorage(dataDir: string): Storage {
  const pathOf = (key: string): string => join(dataDir, 'files', key);
  const remove = (key: string): Promise<void> => rm(pathOf(key), { force: true });

  return {
    async put(clinicId, content) {
      const key = `${clinicId}/${randomUUID()}`;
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
    read: async (key) => (await open(pathOf(key))).createReadStream(),
    remove,
  };
}
