import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { whileThereIsRoom } from './disk-room.ts';
import { isMissingFile, newKey, type Storage } from './storage.ts';
import { syncToDisk } from './sync-to-disk.ts';

const DRAFT = '.partial';

export function diskStorage(folder: string): Storage {
  const pathOf = (key: string): string => join(folder, key);

  /** Written beside its place and then renamed, so that nobody finds half a file. */
  async function write(
    key: string,
    content: AsyncIterable<Uint8Array>,
    ending: string,
  ): Promise<void> {
    const path = pathOf(key);
    const draft = path + ending;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    try {
      const file = await open(draft, 'w', 0o600);
      await pipeline(
        whileThereIsRoom(dirname(path), content),
        file.createWriteStream({ flush: true }),
      );
      await rename(draft, path);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    await syncToDisk(dirname(path));
  }

  return {
    async put(clinicId, content, key = newKey(clinicId)) {
      await write(key, content, DRAFT);
      return key;
    },
    // Two may write under one given key.
    write: (key, content) => write(key, content, `.${randomUUID().slice(0, 8)}${DRAFT}`),
    async list(prefix) {
      const parent = prefix.slice(0, prefix.lastIndexOf('/') + 1);
      const names = await readdir(pathOf(parent)).catch((error: unknown) => {
        if (isMissingFile(error)) return [];
        throw error;
      });
      return names.map((name) => parent + name).filter((key) => key.startsWith(prefix));
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    remove: (key) => rm(pathOf(key), { force: true }),
    async removeRemains(key) {
      for (const ending of [DRAFT, '']) await rm(pathOf(key) + ending, { force: true });
    },
  };
}
