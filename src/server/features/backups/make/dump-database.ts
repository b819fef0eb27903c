import { sql, type RawBuilder } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { appliedMigrations } from '../../../platform/database/migrate.ts';
import { OperatorError } from '../../../platform/operator-error.ts';
import { PATHS, type Manifest } from '../backup-format.ts';
import { readClinicIds, readFilesInUse, readTables } from '../catalogue.ts';
import { pendingJobs } from '../pending-jobs.ts';
import { startStep, type Report } from '../progress.ts';
import { inBatches } from '../snapshot.ts';
import type { Spool } from '../spool.ts';

export interface Dump extends Pick<Manifest, 'migrations' | 'clinicIds' | 'tables' | 'sequences'> {
  keysInUse: string[];
  seconds: number;
}

/** Writes every table and the pending jobs to the spool, under their paths in the backup. */
export async function dumpDatabase(db: Db, spool: Spool, report: Report): Promise<Dump> {
  const began = performance.now();
  const migrations = await appliedMigrations(db);
  if (migrations.length === 0) throw new OperatorError('Kinehub has never run on this database.');
  const count = startStep(report, 'Reading the database', 'row');
  async function* lines(query: RawBuilder<{ line: string }>): AsyncGenerator<string[]> {
    for await (const rows of inBatches(db, query)) {
      count(rows.length);
      yield rows.map(({ line }) => line);
    }
  }

  const catalogue = await readTables(db);
  const tables: Dump['tables'] = [];
  for (const { name, columns: all } of catalogue) {
    const columns = all.filter(({ generated }) => !generated).map((column) => column.name);
    const values = sql.join(columns.map((column) => sql`${sql.id(column)}::text`));
    const query = sql<{ line: string }>`
      select to_json(array[${values}])::text as line from ${sql.id(name)}`;
    tables.push({ name, columns, rows: await spool.write(PATHS.table(name), lines(query)) });
  }
  await spool.write(PATHS.jobs, lines(await pendingJobs(db)));

  const sequences = await sql<Dump['sequences'][number]>`
    select sequencename as name, last_value::text as value from pg_sequences
    where schemaname = 'public' and last_value is not null order by sequencename`.execute(db);
  return {
    migrations,
    tables,
    sequences: sequences.rows,
    clinicIds: await readClinicIds(db),
    keysInUse: (await readFilesInUse(db, catalogue)).map(({ key }) => key),
    seconds: (performance.now() - began) / 1000,
  };
}
