import type { Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/people.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening, requireClient } from '../../clients/index.ts';
import { selectRelations } from './select-relations.ts';

export async function listRelations(
  ctx: Context,
  { clientId }: { clientId: string },
): Promise<Output<typeof contract.listRelations>> {
  await requireClient(ctx, clientId);
  await auditOpening(ctx, 'client.opened', clientId);
  const relations = await selectRelations(ctx.db)
    .where((eb) => eb.or({ 'relations.clientId': clientId, relativeClientId: clientId }))
    .execute();
  const billedClient = await ctx.db
    .selectFrom('clients')
    .innerJoin('clients as payer', 'payer.id', 'clients.billedClientId')
    .select(['payer.id', 'payer.firstName', 'payer.lastName'])
    .where('clients.id', '=', clientId)
    .executeTakeFirst();
  return {
    billedClient: billedClient ?? null,
    items: relations.filter((relation) => relation.clientId === clientId),
    relativeOf: relations.filter((relation) => relation.clientId !== clientId),
  };
}
