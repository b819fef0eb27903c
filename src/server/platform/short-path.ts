import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LONGEST_SOCKET_PATH = 100;

/** A socket's path may have only about 100 bytes, so a deep folder is reached through a link. */
export async function throughShortPath<Result>(
  folder: string,
  name: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const path = join(folder, name);
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return use(path);
  const scratch = await mkdtemp(join(tmpdir(), 'kinehub-'));
  try {
    await symlink(folder, join(scratch, 'to'));
    return await use(join(scratch, 'to', name));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
