import { readdir, readFile } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import { Migrator, sql, type Kysely, type Migration } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import type { DB } from './tables.ts';

const FOLDER = new URL('../../migrations/', import.meta.url);

/** Those that this release has, in order. */
export async function knownMigrations(): Promise<string[]> {
  const files = (await readdir(FOLDER)).filter((name) => name.endsWith('.sql'));
  return files.map((file) => file.replace('.sql', '')).sort();
}

export async function appliedMigrations(db: Kysely<DB>): Promise<string[]> {
  if (!(await hasTable(db, 'kysely_migration'))) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  return rows.map(({ name }) => name).sort();
}

export async function hasTable(db: Kysely<DB>, name: string): Promise<boolean> {
  const { rows } = await sql`select where to_regclass(${`public.${name}`}) is not null`.execute(db);
  return rows.length > 0;
}

/** An earlier release wrote this database. */
export async function isOutOfDate(db: Kysely<DB>): Promise<boolean> {
  const applied = await appliedMigrations(db);
  return applied.length > 0 && applied.length < (await knownMigrations()).length;
}

async function getMigrations(): Promise<Record<string, Migration>> {
  const migration = (name: string): Migration => ({
    async up(db) {
      await sql.raw(await readFile(new URL(`${name}.sql`, FOLDER), 'utf8')).execute(db);
    },
  });
  return Object.fromEntries((await knownMigrations()).map((name) => [name, migration(name)]));
}

/** Runs the pending migrations in one transaction, under a lock that other servers wait for. */
export async function migrate(db: Kysely<DB>, upTo?: string): Promise<void> {
  // The migrator reads the whole catalogue twice, which would slow every start.
  if (isDeepStrictEqual(await appliedMigrations(db), await knownMigrations())) return;
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations },
    migrationTableSchema: 'public',
  });
  const { error, results = [] } = await (upTo
    ? migrator.migrateTo(upTo)
    : migrator.migrateToLatest());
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
