import type * as contract from '../../../../shared/contract/calendar.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { addDays } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { FreeSlot } from '../rules/free-slots.ts';
import { slotFinder, slotPage } from './slot-finder.ts';

/** The first and last day of each look ahead. Most searches end with the first. */
const STAGES = [
  [0, 6],
  [7, 27],
  [28, LIMITS.availabilityDays - 1],
] as const;

export async function nextFreeSlots(
  ctx: ClinicContext,
  { from, limit, perDay = limit, ...query }: Input<typeof contract.nextFreeSlots>,
): Promise<Page<contract.FreeSlot>> {
  const { clock, find } = await slotFinder(ctx, query);
  const notBefore = Math.max(ctx.now.epochMilliseconds, from ? Date.parse(from) : 0);
  const firstDate = clock.read(notBefore).date;

  const found: FreeSlot[] = [];
  for (const [first, last] of STAGES) {
    const range = { from: addDays(firstDate, first), to: addDays(firstDate, last) };
    const slots = await find(range, notBefore);
    for (const date of clock.dates(range.from, range.to)) {
      const day = clock.day(date);
      found.push(
        ...slots.filter(({ start }) => day.start <= start && start < day.end).slice(0, perDay),
      );
    }
    if (found.length >= limit) break;
  }
  return slotPage(found.slice(0, limit));
}
