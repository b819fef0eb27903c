// Each process that wants the database listens on a socket in the data folder. The system closes
// it when the process ends, however it ends, and keeps it open while the process is merely frozen.
// Unlike a process id, that also tells the truth between containers.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { throughShortPath } from '../../short-path.ts';

/** `dead` is proven. Of a process on another machine, or before a reboot, nothing is known. */
export type Other = 'alive' | 'dead' | 'unknown';

export interface Presence {
  others: () => Promise<Other[]>;
  /** For the new holder of the lock: clears away what crashes have left, and makes sure it shows. */
  remainAlone: () => Promise<void>;
  leave: () => Promise<void>;
}

export async function announcePresence(dataDir: string): Promise<Presence> {
  const folder = join(dataDir, 'database.users');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const here = await whereWeAre(folder);
  const id = randomBytes(4).toString('hex');
  let own = `${here}-${id}`;
  // A holder that left no trace could lose its lock on the proof that somebody else is dead.
  const showWithoutSocket = (): Promise<void> => writeFile(join(folder, (own = id)), '');

  const server = createServer((socket) => socket.destroy()).unref();
  // Windows and some shared folders hold no sockets.
  await throughShortPath(folder, own, (path) => once(server.listen(path), 'listening')).catch(
    showWithoutSocket,
  );

  const otherNames = async (): Promise<string[]> =>
    (await readdir(folder)).filter((name) => name !== own);
  const stateOf = async (name: string): Promise<Other> =>
    name.startsWith(here)
      ? throughShortPath(folder, name, knock).catch(() => 'unknown')
      : 'unknown';
  return {
    others: async () => Promise.all((await otherNames()).map(stateOf)),
    async remainAlone() {
      // The last holder may have cleared this one away while it waited.
      if (!(await readdir(folder)).includes(own)) await showWithoutSocket();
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
  // Containers may share a host name. Where Linux hides which boot this is, nothing is assumed.
  const kernel =
    process.platform === 'linux'
      ? await readFile('/proc/sys/kernel/random/boot_id', 'utf8').catch(() => randomUUID())
      : hostname();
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
