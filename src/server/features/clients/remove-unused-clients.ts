import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';

/**
 * Deletes those of the locked clients that no row refers to, apart from rows of `exceptTable`,
 * and returns their ids. The references come from the catalogue, so a new table is never missed.
 */
export async function removeUnusedClients(
  { db }: ClinicContext,
  ids: string[],
  exceptTable: string,
): Promise<string[]> {
  if (ids.length === 0) return [];
  const references = await sql<{ table: string; column: string }>`
    select key.conrelid::regclass::text as table, quote_ident(referring.attname) as column
    from pg_constraint key
    join pg_attribute id on id.attrelid = key.confrelid and id.attname = 'id'
    join pg_attribute referring on referring.attrelid = key.conrelid
      and referring.attnum = key.conkey[array_position(key.confkey, id.attnum)]
    where key.confrelid = 'clients'::regclass and key.conrelid <> ${exceptTable}::regclass
  `.execute(db);

  const unused = new Set(ids);
  for (const { table, column } of references.rows) {
    const used = await sql<{ id: string }>`
      select distinct ${sql.raw(column)} as id from ${sql.raw(table)}
      where ${sql.raw(column)} = any(${ids}::uuid[])
    `.execute(db);
    for (const { id } of used.rows) unused.delete(id);
  }
  await sql`delete from clients where id = any(${[...unused]}::uuid[])`.execute(db);
  return [...unused];
}
