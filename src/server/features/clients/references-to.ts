import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';

/** The columns that refer to a table's id, quoted. From the catalogue, so a new one is never missed. */
export async function referencesTo(
  { db }: ClinicContext,
  target: 'clients' | 'contacts',
): Promise<{ table: string; column: string }[]> {
  const { rows } = await sql<{ table: string; column: string }>`
    select key.conrelid::regclass::text as table, quote_ident(referring.attname) as column
    from pg_constraint key
    join pg_attribute id on id.attrelid = key.confrelid and id.attname = 'id'
    join pg_attribute referring on referring.attrelid = key.conrelid
      and referring.attnum = key.conkey[array_position(key.confkey, id.attnum)]
    where key.confrelid = ${target}::regclass
  `.execute(db);
  return rows;
}
