import type * as contract from '../../../shared/contract/clients.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { CLIENT_COLUMNS } from './columns.ts';
import { matchingClients } from './search/matching-clients.ts';

export function listClients(
  ctx: Context,
  input: Input<typeof contract.listClients>,
): Promise<Page<contract.Client>> {
  const { search, archived } = input;
  const clients = ctx.db.selectFrom('clients').select(CLIENT_COLUMNS);
  if (!search)
    return fetchPage(
      clients.where('archived', '=', archived).orderBy('sortName').orderBy('id'),
      input,
    );

  const bestFirst = clients
    .innerJoin(matchingClients(search, archived).as('match'), 'match.clientId', 'clients.id')
    .orderBy('match.isExact', 'desc')
    .orderBy('match.sharedKeys', 'desc')
    .orderBy('sortName')
    .orderBy('id');
  return fetchPage(bestFirst, input);
}
