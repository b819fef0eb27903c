import { sql, type RawBuilder } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';
import { referencesTo } from './references-to.ts';

/** Rows that say nothing of a client having come into use. */
const BOOKKEEPING = ['imported_clients', 'distinct_pairs'];

/** Deletes those of an import's locked clients that nothing else refers to, and returns their ids. */
export async function removeUnusedClients(
  ctx: ClinicContext,
  ids: string[],
  importId: string,
): Promise<string[]> {
  if (ids.length === 0) return [];
  const uses: { id: string; partOf: string | null }[] = [];
  for (const { table, column } of await referencesTo(ctx, 'clients')) {
    if (BOOKKEEPING.includes(table)) continue;
    const { rows } = await sql<(typeof uses)[number]>`
      select distinct ${sql.raw(column)} as id, ${partOf(table, importId)} as part_of
      from ${sql.raw(table)} where ${sql.raw(column)} = any(${ids}::uuid[])
    `.execute(ctx.db);
    uses.push(...rows);
  }

  // A child who stays keeps the parent who is billed for them, and so on.
  const unused = new Set(ids);
  for (let before = Infinity; unused.size < before;) {
    before = unused.size;
    for (const use of uses) if (!use.partOf || !unused.has(use.partOf)) unused.delete(use.id);
  }
  await sql`delete from clients where id = any(${[...unused]}::uuid[])`.execute(ctx.db);
  return [...unused];
}

/** The client with whom a referring row would go, where it is the import's own work. */
function partOf(table: string, importId: string): RawBuilder<unknown> {
  if (table === 'clients') return sql`id`;
  const isImported = table === 'relations' || table === 'consents';
  return isImported ? sql`case when import_id = ${importId} then client_id end` : sql`null`;
}
