import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { PATHS, rowsIn, type Manifest } from '../backup-format.ts';
import { readTables, type Table } from '../catalogue.ts';
import { startStep, type Report } from '../progress.ts';
import { FOR_BULK_WORK } from '../snapshot.ts';
import { gunzippedLines } from '../spool.ts';
import type { Backup } from './open-backup.ts';

/** Fills a database that has just been migrated to the backup's schema, inside a transaction. */
export async function loadTables(db: Db, backup: Backup, report: Report): Promise<void> {
  const { manifest } = backup;
  await FOR_BULK_WORK.execute(db);
  const tables = await readTables(db);
  for (const { name } of manifest.tables) {
    if (!tables.some((table) => table.name === name))
      report(`Warning: the table ${JSON.stringify(name)} is not Kinehub’s, and is left out.`);
  }

  const count = startStep(report, 'Loading the records', 'row', rowsIn(manifest));
  await withoutGuards(db, tables, async () => {
    for (const table of tables) {
      const saved = manifest.tables.find(({ name }) => name === table.name);
      if (!saved) throw new Error(`the backup lacks the table ${table.name}.`);
      // A migration may have put rows in.
      await sql`delete from ${sql.id(table.name)}`.execute(db);
      if (saved.rows === 0) continue;
      const insert = inserter(db, table, saved);
      let loaded = 0;
      for await (const lines of gunzippedLines(await backup.read(PATHS.table(table.name)))) {
        await insert(lines);
        loaded += lines.length;
        count(lines.length);
      }
      if (loaded !== saved.rows) throw new Error(`the backup lacks rows of ${table.name}.`);
      await sql`analyze ${sql.id(table.name)}`.execute(db);
    }
    report('Checking the links between records…');
  });

  await sql`
    select setval(to_regclass(quote_ident(name)), value)
    from jsonb_to_recordset(${JSON.stringify(manifest.sequences)}) as saved (name text, value bigint)
  `.execute(db);
}

function inserter(
  db: Db,
  table: Table,
  { columns }: Manifest['tables'][number],
): (lines: string[]) => Promise<unknown> {
  const values = columns.map((name, index) => {
    const column = table.columns.find((each) => each.name === name);
    if (!column) throw new Error(`this release has no column ${table.name}.${name}.`);
    return sql`(line ->> ${sql.lit(index)})::${sql.raw(column.type)}`;
  });
  return (lines) =>
    sql`
      insert into ${sql.id(table.name)} (${sql.join(columns.map((name) => sql.id(name)))})
      overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${`[${lines.join()}]`}) as line
    `.execute(db);
}

/**
 * Triggers would refuse or rewrite the rows, and foreign keys run in circles. Only a superuser may
 * switch a foreign key off, so each is dropped, and checks every row when it is added again.
 */
async function withoutGuards(db: Db, tables: Table[], load: () => Promise<void>): Promise<void> {
  const names = tables.map(({ name }) => name);
  const { rows } = await sql<{ lift: string; renew: string }>`
    with loaded as (select quote_ident(name)::regclass as id from unnest(${names}::text[]) as name)
    select format('alter table %s drop constraint %I', id, conname) as lift,
      format('alter table %s add constraint %I %s', id, conname, pg_get_constraintdef(oid)) as renew,
      oid
    from pg_constraint join loaded on id = conrelid where contype = 'f'
    union all
    select format('alter table %s disable trigger %I', id, tgname),
      format('alter table %s enable trigger %I', id, tgname), oid
    from pg_trigger join loaded on id = tgrelid where not tgisinternal and tgenabled = 'O'
    order by oid
  `.execute(db);
  await sql.raw(rows.map(({ lift }) => lift).join(';')).execute(db);
  await load();
  await sql`set constraints all immediate`.execute(db);
  await sql.raw(rows.map(({ renew }) => renew).join(';')).execute(db);
}
