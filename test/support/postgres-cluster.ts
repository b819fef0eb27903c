import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { postgresServer } from '../../scripts/postgres-server.mjs';
import { freePort } from './free-port.ts';

/** A throwaway PostgreSQL server on loopback. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'kinehub-postgres-'));
  const server = postgresServer(folder, await freePort(), ['fsync=off', 'timezone=America/Lima']);
  let isUp = false;
  function start() {
    server.start();
    isUp = true;
  }
  function halt(mode) {
    if (isUp) server.stop(mode);
    isUp = false;
  }
  start();

  const { url } = server;
  return {
    url,
    /** After `shutDown` or `crash`. */
    start,
    shutDown: () => halt('fast'),
    /** `kill -9` for every process that works on the data. The next start has to recover it. */
    async crash() {
      const client = new pg.Client(`${url}/postgres`);
      await client.connect();
      const { rows } = await client.query(
        'select pid from pg_stat_activity where pid <> pg_backend_pid()',
      );
      await client.end();
      for (const { pid } of rows) {
        try {
          process.kill(pid, 'SIGKILL');
        } catch {
          // It has ended by itself, on the death of another.
        }
      }
      halt('immediate');
    },
    async stop() {
      halt('immediate');
      await rm(folder, { recursive: true });
    },
  };
}
