import { BOOKING_LIMITS, type OpenDays } from '../../../../shared/contract/online-booking.ts';
import { addDays, dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { timeTaken, toIso, type FreeSlot } from '../../diary/index.ts';
import type { Hold } from '../holds/less-held.ts';
import { openWeeks, type Search } from './open-weeks.ts';

const PAGE_DAYS = 7 * BOOKING_LIMITS.weeksInAPage;

/** A time is listed once, however many practitioners are free then. */
export async function listOpenDays(
  ctx: ClinicContext,
  search: Search,
  from?: string,
): Promise<OpenDays> {
  const { days, first, last, monday } = await openWeeks(
    ctx,
    search,
    from,
    BOOKING_LIMITS.weeksInAPage,
  );
  const later = addDays(monday, PAGE_DAYS);
  return {
    days: days.map(({ date, slots }) => ({
      date,
      times: slots
        .filter(({ start }, index) => start !== slots[index - 1]?.start)
        .map(({ start, placesLeft }) => ({ start: toIso(start), placesLeft })),
    })),
    earlier: monday > first ? addDays(monday, -PAGE_DAYS) : null,
    later: later <= last ? later : null,
  };
}

/** Refuses a time that is not listed. Of several practitioners, the least busy that day gets it. */
export async function findOpenSlot(
  ctx: ClinicContext,
  search: Search,
  start: string,
): Promise<{ slot: FreeSlot; hold: Hold | undefined }> {
  const date = dateInZone(start, ctx.clinic.timeZone);
  const { days, holdFor } = await openWeeks(ctx, search, date, 1);
  const slots = days.flatMap((day) => (day.date === date ? day.slots : []));
  const freeTime = ({ practitionerId }: FreeSlot): number =>
    slots.filter((each) => each.practitionerId === practitionerId).length;
  const [slot] = slots
    .filter((each) => each.start === Date.parse(start))
    .sort((a, b) => freeTime(b) - freeTime(a));
  if (!slot) throw timeTaken();
  return { slot, hold: holdFor(slot) };
}
