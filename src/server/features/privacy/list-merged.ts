import type { Client } from '../../../shared/contract/clients.ts';
import type { Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/privacy.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening, requireClient } from '../clients/index.ts';

export async function listMerged(
  ctx: Context,
  { id }: { id: string },
): Promise<Output<typeof contract.listMerged>> {
  await requireClient(ctx, id);
  await auditOpening(ctx, 'client.opened', id);
  const items = await ctx.db
    .selectFrom('mergedClients')
    .select(['formerId', 'mergedAt', 'details'])
    .where('clientId', '=', id)
    .orderBy('mergedAt', 'desc')
    .$narrowType<{ details: Client }>()
    .execute();
  return { items };
}
