import type { Client, ClientDetails } from '../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { CLIENT_COLUMNS, explainTakenOldId } from './columns.ts';
import { searchKeys } from './search/search-keys.ts';

export type NewClient = ClientDetails &
  Partial<Omit<Client, 'version' | 'createdAt' | 'updatedAt'>>;

/** Stores checked clients in one statement, so up to about a thousand. The caller audits. */
export function insertClients(ctx: ClinicContext, clients: NewClient[]): Promise<Client[]> {
  const rows = clients.map((client) => ({
    ...client,
    deceased: Boolean(client.deceased || client.dateOfDeath),
    searchKeys: searchKeys(client),
    createdAt: ctx.now.toString(),
    updatedAt: ctx.now.toString(),
  }));
  return ctx.db
    .insertInto('clients')
    .values(rows)
    .returning(CLIENT_COLUMNS)
    .execute()
    .catch(explainTakenOldId);
}
