import type * as contract from '../../../../shared/contract/duplicates.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockClients } from '../lock-clients.ts';

export async function tellApart(
  ctx: ClinicContext,
  { clientIds, undo }: Input<typeof contract.tellApart>,
): Promise<void> {
  const [clientId, otherClientId] = clientIds;
  if (clientId === otherClientId) throw badInput('clientIds', 'Give two different clients.');
  if ((await lockClients(ctx, clientIds)).size < 2) throw notFound('client');

  await ctx.db
    .deleteFrom('distinctPairs')
    .where('clientId', 'in', clientIds)
    .where('otherClientId', 'in', clientIds)
    .execute();
  if (!undo) await ctx.db.insertInto('distinctPairs').values({ clientId, otherClientId }).execute();
  await ctx.audit(undo ? 'clients.paired-again' : 'clients.told-apart', clientId, {
    otherClientId,
  });
}
