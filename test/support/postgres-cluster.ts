import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { findPostgres } from '../../scripts/programs.mjs';
import { freePort } from './free-port.ts';

/** A throwaway PostgreSQL server on loopback. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'kinehub-postgres-'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const run = (program, ...args) =>
    execFileSync(join(findPostgres(), program), ['-D', folder, ...args], {
      ...nobody,
      cwd: folder,
    });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder} -c fsync=off -c timezone=America/Lima`;
  run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  let isUp = false;
  function start() {
    run('pg_ctl', 'start', '-w', '-t', '300', '-l', join(folder, 'log'), '-o', options);
    isUp = true;
  }
  function halt(mode) {
    if (isUp) run('pg_ctl', 'stop', '-t', '300', '-m', mode);
    isUp = false;
  }
  start();

  const url = `postgres://postgres@127.0.0.1:${port}`;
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
