import { isDeepStrictEqual } from 'node:util';
import type { Input } from '../../../shared/contract/endpoint.ts';
import * as contract from '../../../shared/contract/outcomes.ts';
import { assertVersion, badInput } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { findClientCase } from '../cases/index.ts';
import { lockOutcome } from './find-outcomes.ts';
import { checkMeasuredOn } from './insert-outcomes.ts';
import { outcomeColumns } from './outcome-columns.ts';

export async function correctOutcome(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.correctOutcome>,
): Promise<contract.Outcome> {
  const stored = await lockOutcome(ctx, id);
  assertVersion('outcome', stored.version, version);
  const fields = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (field) => !isDeepStrictEqual(changes[field], stored[field]),
  );
  if (fields.length === 0) return stored;
  if (stored.measure === 'PSFS' && fields.includes('value'))
    throw badInput('value', 'This score is the mean of its activities. Correct those.');

  const { caseId, note, measuredOn, removed } = changes;
  if (caseId) await findClientCase(ctx, stored.clientId, caseId);
  if (measuredOn) checkMeasuredOn(measuredOn, dateInZone(ctx.now, ctx.clinic.timeZone));
  const columns = outcomeColumns({ ...stored, ...changes });
  await ctx.db
    .updateTable('outcomes')
    .set({ ...columns, caseId, note, measuredOn, removed, version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  if (fields.some((field) => field !== 'removed')) await keepEarlier(ctx, stored);

  const removal = removed ? 'outcome.removed' : 'outcome.restored';
  await ctx.audit(fields.includes('removed') ? removal : 'outcome.corrected', id, { fields });
  return lockOutcome(ctx, id);
}

async function keepEarlier(ctx: ClinicContext, stored: contract.Outcome): Promise<void> {
  await ctx.db
    .insertInto('outcomeCorrections')
    .values({
      outcomeId: stored.id,
      version: stored.version,
      earlier: JSON.stringify(contract.StoredReading.parse(stored)),
      correctedBy: ctx.actorId,
      correctedAt: ctx.now.toString(),
    })
    .execute();
}
