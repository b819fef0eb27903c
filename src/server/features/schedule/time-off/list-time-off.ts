import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/schedule.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { isoInstant } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { asSeenBy, assertRange } from './time-off-rules.ts';

export async function listTimeOff(
  ctx: ClinicContext,
  { from, to, practitionerId }: Input<typeof contract.listTimeOff>,
): Promise<Page<contract.TimeOff>> {
  assertRange(from, to, 'to');
  let query = ctx.db
    .selectFrom('timeOff')
    .selectAll()
    .where('end', '>', isoInstant(from))
    .where('start', '<', isoInstant(to));
  if (practitionerId) query = query.where('practitionerId', '=', practitionerId);
  const found = await query.orderBy('start').orderBy('id').execute();
  return { items: found.map((timeOff) => asSeenBy(ctx, timeOff)), total: found.length };
}
