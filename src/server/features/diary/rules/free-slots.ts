import { closedFor, timeOffOf, workingSpans, type Rota } from './rota.ts';
import { busySpan, MINUTE, SpanSet, type Buffers, type Span } from './spans.ts';

/** A session that holds its time. */
export interface Taken extends Span, Buffers {
  practitionerId: string;
  serviceId: string;
  roomId: string | null;
  /** Zero unless it is a class. */
  placesLeft: number;
}

export interface SlotSearch extends Buffers {
  serviceId: string;
  practitionerIds: string[];
  roomId?: string;
  durationMinutes: number;
  stepMinutes: number;
  /** Consecutive clinic dates. */
  dates: string[];
  notBefore: number;
}

export interface FreeSlot extends Span {
  practitionerId: string;
  placesLeft?: number;
}

/** Working hours, less time off and busy time, on a grid; and the places left in classes. By start. */
export function freeSlots(search: SlotSearch, rota: Rota, taken: Taken[]): FreeSlot[] {
  if (search.dates.length === 0) return [];
  const inTheWay = new Map(search.practitionerIds.map((id) => [id, [] as Taken[]]));
  for (const session of taken) {
    const hindered =
      session.roomId === search.roomId ? search.practitionerIds : [session.practitionerId];
    for (const id of hindered) inTheWay.get(id)?.push(session);
  }
  return [...inTheWay]
    .flatMap(([id, sessions]) => [
      ...emptySlots(id, search, rota, sessions),
      ...classPlaces(id, search, rota, sessions),
    ])
    .filter(({ start }) => start >= search.notBefore)
    .sort((a, b) => a.start - b.start);
}

function emptySlots(
  practitionerId: string,
  search: SlotSearch,
  rota: Rota,
  taken: Taken[],
): FreeSlot[] {
  const { dates, durationMinutes, stepMinutes } = search;
  const hours = workingSpans(rota, practitionerId, dates);
  // A slot may run past midnight, into the next day's hours.
  const dayAfter = workingSpans(rota, practitionerId, [rota.clock.day(dates.at(-1)!).next]);
  const working = new SpanSet([...hours, ...dayAfter]);
  const away = new SpanSet(timeOffOf(rota, practitionerId));
  const busy = new SpanSet(taken.map((session) => busySpan(session, session)));

  // Keyed by start, because a skipped hour can make two spans of one day overlap.
  const slots = new Map<number, FreeSlot>();
  for (const span of hours) {
    for (let start = span.start; start < span.end; start += stepMinutes * MINUTE) {
      const slot = { start, end: start + durationMinutes * MINUTE, practitionerId };
      if (working.covers(slot) && !away.overlaps(slot) && !busy.overlaps(busySpan(slot, search))) {
        slots.set(start, slot);
      }
    }
  }
  return [...slots.values()];
}

/** A class in the diary takes place whatever the weekly hours say, and need not be on the grid. */
function classPlaces(
  practitionerId: string,
  search: SlotSearch,
  rota: Rota,
  taken: Taken[],
): FreeSlot[] {
  const away = new SpanSet(timeOffOf(rota, practitionerId));
  const openDays = new SpanSet(
    search.dates
      .filter((date) => closedFor(rota, date) === undefined)
      .map((date) => rota.clock.day(date)),
  );
  return taken
    .filter(
      (session) =>
        session.placesLeft > 0 &&
        session.practitionerId === practitionerId &&
        session.serviceId === search.serviceId &&
        (search.roomId === undefined || session.roomId === search.roomId) &&
        openDays.covers({ start: session.start, end: session.start + 1 }) &&
        !away.overlaps(session),
    )
    .map(({ start, end, placesLeft }) => ({ start, end, practitionerId, placesLeft }));
}
