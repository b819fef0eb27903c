import { open } from 'node:fs/promises';

/** Makes a file's content, or a folder's list of names, survive a power cut. */
export async function syncToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Windows cannot sync a folder or a read-only handle.
    if (process.platform !== 'win32') throw error;
  } finally {
    await handle.close();
  }
}
