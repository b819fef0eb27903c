import { sql } from 'kysely';
import type { ClinicContext } from '../../../../platform/context.ts';

/** Those of the ids that a row of these tables has. */
export async function existingIds(
  { db }: ClinicContext,
  tables: ('clients' | 'contacts' | 'cases' | 'appointments')[],
  ids: string[],
): Promise<Set<string>> {
  const existing = new Set<string>();
  for (const table of ids.length > 0 ? tables : []) {
    const rows = await db
      .selectFrom(table)
      .select('id')
      .where('id', '=', sql<string>`any(${ids}::uuid[])`)
      .execute();
    for (const { id } of rows) existing.add(id);
  }
  return existing;
}
