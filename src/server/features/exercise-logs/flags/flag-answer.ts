import { sql } from 'kysely';
import { PAIN_RULE, reasonsToFlag } from '../../../../shared/adherence/pain.ts';
import type { Outcome } from '../../../../shared/contract/outcomes.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { findOutcomes } from '../../outcomes/index.ts';

/** Against the case's pain rating before it, and the lowest threshold of the active programmes. */
export async function flagAnswer(
  ctx: ClinicContext,
  scheduleId: string,
  { id, clientId, caseId, measuredOn, value: pain }: Outcome,
): Promise<void> {
  const before = (await findOutcomes(ctx, clientId, caseId)).findLast(
    (other) => other.measure === 'PAIN' && other.id !== id && other.measuredOn <= measuredOn,
  );
  const { threshold } = await ctx.db
    .selectFrom('programmes')
    .select(sql<number | null>`min(pain_threshold)`.as('threshold'))
    .where('clientId', '=', clientId)
    .where('status', '=', 'ACTIVE')
    .executeTakeFirstOrThrow();
  const reasons = reasonsToFlag(pain, before?.value, threshold ?? PAIN_RULE.usualThreshold);
  if (!reasons) return;
  await ctx.db
    .insertInto('painFlags')
    .values({ clientId, scheduleId, pain, reportedAt: ctx.now.toString(), ...reasons })
    .execute();
}
