import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
  run('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', options);

  return {
    url: `postgres://postgres@127.0.0.1:${port}`,
    stop() {
      run('pg_ctl', 'stop', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}
