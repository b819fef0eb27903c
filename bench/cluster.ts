import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chownSync, existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres } from '../scripts/programs.mjs';
import { freePort } from '../test/support/free-port.ts';

export interface Cluster {
  url: string;
  stop: () => void;
}

/** A PostgreSQL server on loopback that syncs to disk as usual, and keeps its data between runs. */
export async function startCluster(dataFolder: string): Promise<Cluster> {
  const programs = findPostgres();
  if (!programs)
    throw new Error('Install PostgreSQL 15 or later, or name a server with --postgres.');

  // PostgreSQL refuses to run as root, and another user may not get into root's folders.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  const name = `kinehub-bench-${createHash('sha256').update(dataFolder).digest('hex').slice(0, 8)}`;
  const folder = nobody ? join(tmpdir(), name) : join(dataFolder, 'postgres');
  mkdirSync(folder, { recursive: true });
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(join(programs, program), ['-D', folder, ...args], { ...nobody, cwd: folder });

  if (!existsSync(join(folder, 'PG_VERSION')))
    run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C');
  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k '' -c shared_buffers=1GB -c max_wal_size=4GB`;
  run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', options);
  return {
    url: `postgres://postgres@127.0.0.1:${port}`,
    stop: () => void run('pg_ctl', 'stop', '-m', 'fast'),
  };
}
