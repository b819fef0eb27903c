import { type NotNull, sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type { KeptRecord } from '../../../shared/contract/import-results.ts';
import type * as contract from '../../../shared/contract/transfer.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { getImport } from './get-import.ts';

export async function listKept(
  ctx: ClinicContext,
  query: Input<typeof contract.listKept>,
): Promise<Page<KeptRecord>> {
  const isClients = (await getImport(ctx, query)).kind === 'clients';
  const kept = ctx.db
    .selectFrom(isClients ? 'importedClients' : 'importedRecords')
    .leftJoin('clients', 'clients.id', 'clientId')
    .select(['clients.id', 'firstName', 'lastName', 'kept as reason'])
    .select(sql<number | null>`${isClients ? sql`null` : sql.ref('row')}`.as('row'))
    .where('importId', '=', query.id)
    .where('kept', 'is not', null)
    .$narrowType<{ reason: NotNull }>()
    .orderBy('position');
  return fetchPage(kept, query);
}
