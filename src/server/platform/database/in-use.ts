import { sql } from 'kysely';
import type { Db } from './database.ts';

/**
 * Those of a table's ids that another row depends on. From the catalogue, so that a new table is
 * never missed. A row that would be deleted along with its parent is a part of it, and no use.
 */
export async function idsInUse(
  db: Db,
  table: string,
  ids: string[],
  ignoredTables: string[] = [],
): Promise<Set<string>> {
  const { rows: references } = await sql<{ table: string; column: string }>`
    select key.conrelid::regclass::text as table, quote_ident(referring.attname) as column
    from pg_constraint key
    join pg_attribute id on id.attrelid = key.confrelid and id.attname = 'id'
    join pg_attribute referring on referring.attrelid = key.conrelid
      and referring.attnum = key.conkey[array_position(key.confkey, id.attnum)]
    where key.confrelid = ${table}::regclass and key.confdeltype <> 'c'
      and key.conrelid::regclass::text <> all(${ignoredTables}::text[])
  `.execute(db);
  if (references.length === 0) return new Set();

  const uses = references.map(
    ({ table, column }) => sql`
      select distinct ${sql.raw(column)} as id from ${sql.raw(table)}
      where ${sql.raw(column)} = any(${ids}::uuid[])`,
  );
  const { rows } = await sql<{ id: string }>`${sql.join(uses, sql` union `)}`.execute(db);
  return new Set(rows.map(({ id }) => id));
}
