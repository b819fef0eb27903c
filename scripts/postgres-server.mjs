import { execFileSync } from 'node:child_process';
import { chownSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres } from './programs.mjs';

/** PostgreSQL refuses to run as root. */
export const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/**
 * A PostgreSQL server on loopback for tests or the benchmark, made in the folder if that has none.
 * @param {string} folder
 * @param {number} port
 * @param {string[]} settings
 */
export function postgresServer(folder, port, settings) {
  if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
  const run = (program, ...args) =>
    void execFileSync(join(findPostgres(), program), ['-D', folder, ...args], {
      ...NOBODY,
      cwd: folder,
    });
  if (!existsSync(join(folder, 'PG_VERSION')))
    run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');

  const options = [`-p ${port} -h 127.0.0.1 -k ''`, ...settings].join(' -c ');
  return {
    url: `postgres://postgres@127.0.0.1:${port}`,
    start: () =>
      run('pg_ctl', 'start', '-w', '-t', '300', '-l', join(folder, 'log'), '-o', options),
    /** @param {'fast' | 'immediate'} mode */
    stop: (mode) => run('pg_ctl', 'stop', '-t', '300', '-m', mode),
  };
}
