import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NOBODY, postgresServer } from '../scripts/postgres-server.mjs';
import { findPostgres } from '../scripts/programs.mjs';
import { freePort } from '../test/support/free-port.ts';

export interface Cluster {
  url: string;
  stop: () => void;
}

/** A PostgreSQL server on loopback that syncs to disk as usual, and keeps its data between runs. */
export async function startCluster(dataFolder: string): Promise<Cluster> {
  if (!findPostgres())
    throw new Error('Install PostgreSQL 15 or later, or name a server with --postgres.');

  // Another user may not get into root's folders.
  const name = `kinehub-bench-${createHash('sha256').update(dataFolder).digest('hex').slice(0, 8)}`;
  const folder = NOBODY ? join(tmpdir(), name) : join(dataFolder, 'postgres');
  mkdirSync(folder, { recursive: true });
  const server = postgresServer(folder, await freePort(), [
    'shared_buffers=1GB',
    'max_wal_size=4GB',
  ]);
  server.start();
  return { url: server.url, stop: () => server.stop('fast') };
}
