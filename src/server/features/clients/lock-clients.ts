import { sql } from 'kysely';
import type { Client } from '../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { CLIENT_COLUMNS } from './columns.ts';

/** Those of the clients that exist, by id. Nobody else can change or book them until commit. */
export async function lockClients(ctx: ClinicContext, ids: string[]): Promise<Map<string, Client>> {
  if (ids.length === 0) return new Map();
  const clients = await ctx.db
    .selectFrom('clients')
    .select(CLIENT_COLUMNS)
    .where('id', '=', sql<string>`any(${ids}::uuid[])`)
    .forUpdate()
    .execute();
  return new Map(clients.map((client) => [client.id, client]));
}
