import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readHours } from './read-hours.ts';

export async function removeHoursException(
  ctx: ClinicContext,
  { id, date }: Input<typeof contract.removeHoursException>,
): Promise<contract.Hours> {
  const { numDeletedRows } = await ctx.db
    .deleteFrom('hoursExceptions')
    .where((eb) => eb.and({ practitionerId: id, date }))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await ctx.audit('hours.exception-removed', id, { date });
  return readHours(ctx, { id });
}
