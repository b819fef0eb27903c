import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/recalls.ts';
import { assertVersion, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { requirePractitioner } from './require-practitioner.ts';
import { readRecall } from './select-recalls.ts';

export async function updateRecall(
  ctx: ClinicContext,
  { id, version, completed, ...changes }: Input<typeof contract.updateRecall>,
): Promise<contract.Recall> {
  const stored = await ctx.db
    .selectFrom('recalls')
    .select(['clientId', 'completedAt', 'version'])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('recall'));
  assertVersion('recall', stored.version, version);
  if (changes.practitionerId) await requirePractitioner(ctx, changes.practitionerId);

  const completes = completed === true && stored.completedAt === null;
  await ctx.db
    .updateTable('recalls')
    .set({
      ...changes,
      ...(completes && { completedAt: ctx.now.toString(), completedBy: ctx.actorId }),
      ...(completed === false && { completedAt: null, completedBy: null, outcome: null }),
      version: stored.version + 1,
    })
    .where('id', '=', id)
    .execute();
  await ctx.audit(completes ? 'recall.completed' : 'recall.updated', stored.clientId, {
    recallId: id,
  });
  return readRecall(ctx, id);
}
