import { readdir, readFile } from 'node:fs/promises';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import type { DB } from './tables.ts';

const FOLDER = new URL('../../migrations/', import.meta.url);

async function getMigrations(): Promise<Record<string, Migration>> {
  const files = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql'));
  const migration = (file: string): Migration => ({
    async up(db) {
      await sql.raw(await readFile(new URL(file, FOLDER), 'utf8')).execute(db);
    },
  });
  return Object.fromEntries(files.map((file) => [file.replace('.sql', ''), migration(file)]));
}

/** Runs the pending migrations in one transaction, under a lock that other servers wait for. */
export async function migrate(db: Kysely<DB>): Promise<void> {
  const migrator = new Migrator({ db: db.withoutPlugins(), provider: { getMigrations } });
  const { error, results = [] } = await migrator.migrateToLatest();
  if (!error) return;

  const reason = (error as Error).message;
  if (/previously executed migration .* is missing/.test(reason)) {
    throw new OperatorError('This data was written by a newer Kinehub. Upgrade to open it.');
  }
  const failed = results.find(({ status }) => status === 'Error')?.migrationName;
  throw new OperatorError(
    `${failed ? `Migration ${failed}` : 'Migrating'} failed, and nothing was changed: ${reason}`,
  );
}
