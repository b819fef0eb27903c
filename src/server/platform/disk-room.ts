import { statfs } from 'node:fs/promises';
import { StorageError } from './storage.ts';

/** Files leave this much free, so that the database beside them can still take bookings. */
const RESERVE_BYTES = 64 * 2 ** 20;
const LOOK_EVERY_BYTES = 4 * 2 ** 20;

export async function isNearlyFull(folder: string): Promise<boolean> {
  const disk = await statfs(folder).catch(() => undefined);
  // Some network mounts give no size at all.
  return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < RESERVE_BYTES;
}

/** Passes on what is to be written in that folder, and fails before it takes the reserve. */
export async function* whileThereIsRoom(
  folder: string,
  content: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  let unchecked = LOOK_EVERY_BYTES;
  for await (const chunk of content) {
    if (unchecked >= LOOK_EVERY_BYTES) {
      unchecked = 0;
      if (await isNearlyFull(folder)) {
        const message = `The disk is full: under ${RESERVE_BYTES / 2 ** 20} MB is free in ${folder}`;
        throw new StorageError('ENOSPC', message);
      }
    }
    unchecked += chunk.length;
    yield chunk;
  }
}
