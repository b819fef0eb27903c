// Each process that wants the database listens on a socket in the data folder. The system closes
// it when the process ends, however it ends, and keeps it open while the process is merely frozen.
// Unlike a process id, that also tells the truth between containers.
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { throughShortPath } from '../../short-path.ts';

/** `dead` is proven. Of a process on another machine, or before a reboot, nothing is known. */
export type Other = 'alive' | 'dead' | 'unknown';

export interface Presence {
  others: () => Promise<Other[]>;
  /** For the holder of the lock, to clear away what crashes have left. */
  forgetOthers: () => Promise<void>;
  leave: () => Promise<void>;
}

/** Undefined where the folder cannot hold a socket, as on Windows. */
export async function announcePresence(dataDir: string): Promise<Presence | undefined> {
  const folder = join(dataDir, 'database.users');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const here = await whereWeAre(folder);
  const own = `${here}-${randomBytes(4).toString('hex')}`;
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await throughShortPath(folder, own, (path) => once(server.listen(path), 'listening'));
  } catch {
    return undefined;
  }

  const otherNames = async (): Promise<string[]> =>
    (await readdir(folder)).filter((name) => name !== own);
  const stateOf = async (name: string): Promise<Other> =>
    name.startsWith(here) ? throughShortPath(folder, name, knock) : 'unknown';
  return {
    others: async () => Promise.all((await otherNames()).map(stateOf)),
    async forgetOthers() {
      for (const name of await otherNames()) await rm(join(folder, name), { force: true });
    },
    async leave() {
      await rm(join(folder, own), { force: true });
      server.close();
    },
  };
}

/** A socket answers only under the kernel, and through the mount, that it was made with. */
async function whereWeAre(folder: string): Promise<string> {
  const kernel = await readFile('/proc/sys/kernel/random/boot_id', 'utf8').catch(() => hostname());
  const { dev } = await stat(folder);
  return createHash('sha256').update(`${kernel} ${dev}`).digest('hex').slice(0, 12);
}

async function knock(path: string): Promise<Other> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return 'alive';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ECONNREFUSED' ? 'dead' : 'unknown';
  } finally {
    socket.destroy();
  }
}
