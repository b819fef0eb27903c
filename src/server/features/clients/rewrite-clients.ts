import { sql } from 'kysely';
import { type Client, ClientDetails, ClientLinks } from '../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { explainTakenOldId } from './columns.ts';
import { searchKeys } from './search/search-keys.ts';

const REWRITTEN = [
  ...ClientDetails.keyof().options,
  ...ClientLinks.keyof().options,
  'deceased',
  'archived',
  'searchKeys',
  'version',
  'updatedAt',
];

/** Stores checked changes to locked clients in one statement. The caller audits. */
export async function rewriteClients(ctx: ClinicContext, clients: Client[]): Promise<void> {
  if (clients.length === 0) return;
  const rows = clients.map((client) => ({
    ...client,
    searchKeys: searchKeys(client),
    version: client.version + 1,
    updatedAt: ctx.now.toString(),
  }));
  const fromRow = REWRITTEN.map((column) => [column, sql.ref(`excluded.${column}`)] as const);
  await ctx.db
    .insertInto('clients')
    .values(rows)
    .onConflict((same) => same.columns(['clinicId', 'id']).doUpdateSet(Object.fromEntries(fromRow)))
    .execute()
    .catch(explainTakenOldId);
}
