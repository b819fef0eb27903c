import type { NotNull } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/transfer.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { getImport } from './get-import.ts';

export async function listKeptClients(
  ctx: ClinicContext,
  query: Input<typeof contract.listKeptClients>,
): Promise<Page<contract.KeptClient>> {
  await getImport(ctx, query);
  const kept = ctx.db
    .selectFrom('importedClients')
    .innerJoin('clients', 'clients.id', 'clientId')
    .select(['clients.id', 'firstName', 'lastName', 'kept as reason'])
    .where('importId', '=', query.id)
    .where('kept', 'is not', null)
    .$narrowType<{ reason: NotNull }>()
    .orderBy('position');
  return fetchPage(kept, query);
}
