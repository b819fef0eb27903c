import { Temporal } from 'temporal-polyfill';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import { isoInstant } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../assert-practitioners.ts';
import { asSeenBy, assertRange } from './time-off-rules.ts';

export async function updateTimeOff(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateTimeOff>,
): Promise<contract.TimeOff> {
  const stored = await ctx.db
    .selectFrom('timeOff')
    .selectAll()
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('time off'));
  assertVersion('time off', stored.version, version);
  if (changes.practitionerId) await assertPractitioners(ctx, [changes.practitionerId]);

  const start = isoInstant(changes.start ?? stored.start);
  const length = Temporal.Instant.from(stored.start).until(stored.end);
  const end = isoInstant(changes.end ?? Temporal.Instant.from(start).add(length));
  assertRange(start, end, 'end');

  const timeOff = await ctx.db
    .updateTable('timeOff')
    .set({ ...changes, start, end, version: stored.version + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await ctx.audit('time-off.changed', id, { practitionerId: timeOff.practitionerId });
  return asSeenBy(ctx, timeOff);
}
