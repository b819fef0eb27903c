import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { checkDateRange } from '../rules/date-range.ts';
import { slotFinder, slotPage } from './slot-finder.ts';

export async function readAvailability(
  ctx: ClinicContext,
  input: Input<typeof contract.readAvailability>,
): Promise<Page<contract.FreeSlot>> {
  checkDateRange(input, LIMITS.availabilityDays);
  const { find } = await slotFinder(ctx, input);
  return slotPage(await find(input, ctx.now.epochMilliseconds));
}
