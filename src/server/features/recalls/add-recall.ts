import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/recalls.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { requireClient } from '../clients/index.ts';
import { requirePractitioner } from './require-practitioner.ts';
import { readRecall } from './select-recalls.ts';

export async function addRecall(
  ctx: ClinicContext,
  recall: Input<typeof contract.addRecall>,
): Promise<contract.Recall> {
  await requireClient(ctx, recall.clientId);
  if (recall.practitionerId) await requirePractitioner(ctx, recall.practitionerId);
  const { id } = await ctx.db
    .insertInto('recalls')
    .values({ ...recall, createdAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('recall.added', recall.clientId, { recallId: id });
  return readRecall(ctx, id);
}
