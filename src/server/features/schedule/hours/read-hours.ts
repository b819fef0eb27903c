import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../assert-practitioners.ts';

export async function readHours(
  ctx: ClinicContext,
  { id, from = dateInZone(ctx.now, ctx.clinic.timeZone) }: Input<typeof contract.readHours>,
): Promise<contract.Hours> {
  await assertPractitioners(ctx, [id]);
  const weekly = await ctx.db
    .selectFrom('workingHours')
    .select(['weekday', 'start', 'end'])
    .where('practitionerId', '=', id)
    .orderBy('weekday')
    .orderBy('start')
    .execute();
  const exceptions = await ctx.db
    .selectFrom('hoursExceptions')
    .select(['date', 'spans'])
    .where('practitionerId', '=', id)
    .where('date', '>=', from)
    .orderBy('date')
    .$castTo<contract.HoursException>()
    .execute();
  return { id, weekly, exceptions };
}
