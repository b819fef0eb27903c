import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { jobs } from '../../src/server/features.ts';
import {
  backUpToFile,
  restoreBackup,
  withInstallation,
} from '../../src/server/features/backups/index.ts';
import { readConfig } from '../../src/server/platform/config.ts';
import { freshInstallation } from './databases.ts';

export const quietly = () => undefined;

export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'kinehub-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of an installation that nobody has signed up to, for the length of this test. */
export async function emptyInstallation() {
  const settings = await freshInstallation(inject('template'));
  onTestFinished(() => rm(settings.DATA_DIR, { recursive: true, force: true }));
  return settings;
}

export const opened = (settings, work) => withInstallation(readConfig(settings), 'shared', work);

export const backUp = (settings, file) =>
  opened(settings, (installation) => backUpToFile(installation, file, quietly));

export const restore = (settings, file, overwrite = false) =>
  restoreBackup(readConfig(settings), { file, overwrite, jobs }, quietly);

/** All that an installation holds, but for its notes of backups and uploads. It shares no code with them. */
export async function contentsOf({ pool }, dataDir) {
  const client = await pool.connect();
  const column = async (query) =>
    (await client.query({ text: query, rowMode: 'array' })).rows.flat().sort();
  try {
    const tables = {};
    for (const name of await column(`select tablename::text from pg_tables
      where schemaname = 'public' and tablename !~ '^(backups$|arriving_files$|kysely)'`))
      tables[name] = await column(`select to_jsonb(whole)::text from "${name}" whole`);
    return {
      tables,
      files: await filesIn(join(dataDir, 'files')),
      secret: await readFile(join(dataDir, 'secret-key'), 'utf8'),
      migrations: await column('select name from kysely_migration'),
      sequences: await column(`select concat(sequencename, ' ', last_value) from pg_sequences
        where schemaname = 'public'`),
      jobs: await column(`select concat(name, data, start_after) from pgboss.job
        where state = 'created' and name !~ '^__pgboss'`),
      guards: await column(`
        select concat(conrelid::regclass, conname, convalidated) from pg_constraint where contype = 'f'
        union all select concat(tgrelid::regclass, tgname, tgenabled) from pg_trigger where not tgisinternal
        union all select concat(schemaname, tablename, policyname) from pg_policies
        union all select nspname from pg_namespace where nspname ~ '^kinehub'`),
    };
  } finally {
    client.release();
  }
}

export const contentsAt = (settings) =>
  opened(settings, (_, database) => contentsOf(database, settings.DATA_DIR));

async function filesIn(folder) {
  const files = {};
  const found = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => []);
  for (const entry of found.filter((each) => each.isFile())) {
    const path = join(entry.parentPath, entry.name);
    files[relative(folder, path)] = createHash('sha256')
      .update(await readFile(path))
      .digest('hex');
  }
  return files;
}
