import { addDays, dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import {
  busySpan,
  loadVisits,
  MINUTE,
  overlaps,
  slotFinder,
  type FreeSlot,
} from '../../diary/index.ts';
import { lessHeld, type Hold } from '../holds/less-held.ts';
import { loadHolds } from '../holds/stored-holds.ts';

export interface Search {
  serviceId: string;
  /** A client joins a class that is in the diary, and never opens one. */
  isClass: boolean;
  practitionerId?: string;
  /** The visitor's own. */
  holdId?: string;
  /** A signed-in client, who cannot be in two places at once. */
  clientId?: string;
  /** The appointment that is moving, and its room. */
  appointmentId?: string;
  roomId?: string;
}

interface OpenWeeks {
  days: { date: string; slots: FreeSlot[] }[];
  /** The first and last date that can be booked at all. */
  first: string;
  last: string;
  monday: string;
  /** The hold that would keep a slot, unless it would be ignored. */
  holdFor: (slot: FreeSlot) => Hold | undefined;
}

/** The free slots within the clinic's notice and horizon, less those held, in whole weeks. */
export async function openWeeks(
  ctx: ClinicContext,
  search: Search,
  from: string | undefined,
  weeks: number,
): Promise<OpenWeeks> {
  const { serviceId, isClass, clientId, appointmentId } = search;
  const { clock, buffers, find } = await slotFinder(ctx, search);
  const rules = await ctx.db
    .selectFrom('clinics')
    .select(['bookingNoticeMinutes', 'bookingHorizonDays'])
    .executeTakeFirstOrThrow();
  const notBefore = ctx.now.epochMilliseconds + rules.bookingNoticeMinutes * MINUTE;
  const first = clock.read(notBefore).date;
  const last = addDays(dateInZone(ctx.now, ctx.clinic.timeZone), rules.bookingHorizonDays);
  const date = from && from > first ? from : first;
  const monday = addDays(date, 1 - clock.day(date).weekday);
  const to = [addDays(monday, 7 * weeks - 1), last].sort()[0]!;
  if (to < monday) return { days: [], first, last, monday, holdFor: () => undefined };

  const free = (await find({ from: monday, to }, notBefore)).filter(
    ({ placesLeft }) => isClass === (placesLeft !== undefined),
  );
  const holds = await loadHolds(ctx, search.holdId);
  const moving = appointmentId ? [appointmentId] : [];
  const visits = clientId ? await loadVisits(ctx, [clientId], clock.span(monday, to), moving) : [];
  const service = { serviceId, ...buffers };

  function between(slots: FreeSlot[], firstDay: string, lastDay: string): FreeSlot[] {
    const span = clock.span(firstDay, lastDay);
    return slots.filter(({ start }) => span.start <= start && start < span.end);
  }
  const open = Array.from({ length: weeks }, (_, week) => addDays(monday, 7 * week))
    .flatMap((day) => lessHeld(between(free, day, addDays(day, 6)), holds, service).open)
    .filter((slot) => !visits.some((visit) => overlaps(visit, slot)));

  function holdFor(slot: FreeSlot): Hold | undefined {
    const { practitionerId, start } = slot;
    const hold = { serviceId, practitionerId, start, busy: busySpan(slot, buffers) };
    return lessHeld(free, [...holds, hold], service).ignored.includes(hold) ? undefined : hold;
  }
  const days = clock
    .dates(monday, to)
    .map((day) => ({ date: day, slots: between(open, day, day) }));
  return { days: days.filter(({ slots }) => slots.length > 0), first, last, monday, holdFor };
}
