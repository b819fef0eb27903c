import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { isoInstant } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../assert-practitioners.ts';
import { asSeenBy, assertRange } from './time-off-rules.ts';

export async function createTimeOff(
  ctx: ClinicContext,
  { start, end, ...details }: Input<typeof contract.createTimeOff>,
): Promise<contract.TimeOff> {
  const { practitionerId, kind } = details;
  await assertPractitioners(ctx, [practitionerId]);
  assertRange(start, end, 'end');
  const timeOff = await ctx.db
    .insertInto('timeOff')
    .values({ ...details, start: isoInstant(start), end: isoInstant(end) })
    .returningAll()
    .executeTakeFirstOrThrow();
  await ctx.audit('time-off.added', timeOff.id, { practitionerId, kind });
  return asSeenBy(ctx, timeOff);
}
