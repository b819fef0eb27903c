// What the database holds is asked of the database, so that a new table is never missed.
import { sql } from 'kysely';
import type { Db } from '../../platform/database/database.ts';
import { hasTable } from '../../platform/database/migrate.ts';
import { KEY_PATTERN } from '../../platform/storage.ts';

export interface Column {
  name: string;
  type: string;
  /** Worked out from the row's other columns. */
  generated: boolean;
  /** The table whose `id` it holds. */
  refersTo: string | null;
}

export interface Table {
  name: string;
  columns: Column[];
}

export interface FileInUse {
  key: string;
  table: string;
}

export async function readTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select t.relname as name, json_agg(json_build_object(
      'name', a.attname,
      'type', format_type(a.atttypid, a.atttypmod),
      'generated', a.attgenerated <> '',
      'refersTo', (
        select min(k.confrelid::regclass::text) from pg_constraint k
        join pg_attribute id on id.attrelid = k.confrelid and id.attname = 'id'
        where k.conrelid = t.oid and k.conkey[array_position(k.confkey, id.attnum)] = a.attnum)
    ) order by a.attnum) as columns
    from pg_class t join pg_attribute a on a.attrelid = t.oid and a.attnum > 0 and not a.attisdropped
    where t.relnamespace = 'public'::regnamespace and t.relkind = 'r'
      and t.relname not in ('kysely_migration', 'kysely_migration_lock')
      -- A restored copy must not sweep away uploads that the original went on to finish.
      and t.relname <> 'arriving_files'
      and not exists (
        select from pg_depend where classid = 'pg_class'::regclass and objid = t.oid and deptype = 'e')
    group by t.oid, t.relname order by t.relname
  `.execute(db);
  return rows;
}

export async function readClinicIds(db: Db): Promise<string[]> {
  if (!(await hasTable(db, 'clinics'))) return [];
  const clinics = await db.selectFrom('clinics').select('id').orderBy('id').execute();
  return clinics.map(({ id }) => id);
}

export const mayHoldFile = ({ name, type }: Column): boolean =>
  name.endsWith('_key') && type === 'text';

/** The stored files that rows of these tables refer to, each once. A key begins with its clinic. */
export async function readFilesInUse(db: Db, tables: Table[], clinicId = ''): Promise<FileInUse[]> {
  const holders = tables.flatMap(({ name, columns }) =>
    columns
      .filter(mayHoldFile)
      .map(
        (column) =>
          sql`select ${sql.id(column.name)} as key, ${sql.lit(name)} as holder from ${sql.id(name)}`,
      ),
  );
  if (holders.length === 0) return [];
  const { rows } = await sql<FileInUse>`
    select key, min(holder) as "table" from (${sql.join(holders, sql` union all `)}) as held
    where starts_with(key, ${clinicId}) and key ~ ${KEY_PATTERN.source} group by key order by key
  `.execute(db.withoutPlugins());
  return rows;
}
