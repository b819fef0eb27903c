import { Temporal } from 'temporal-polyfill';
import { inZone, isoInstant } from '../../../../shared/time.ts';

export const DAY_MINUTES = 24 * 60;

/**
 * Minutes on the clinic's wall clock, counted from the midnight that starts some date. They are not
 * minutes elapsed: 06:00 is 360 on the day the clocks change too. What began the day before has a
 * negative start, and what runs into the next day ends after 1440.
 */
export interface Span {
  start: number;
  end: number;
}

/** Two instants. */
export interface Period {
  start: string;
  end: string;
}

export interface WallClock {
  date: string;
  minute: number;
}

// A busy month asks for the same thousand instants many times over, and zone rules are slow.
const readings = new Map<string, WallClock>();
const MOST_READINGS = 10_000;

export function wallClockOf(instant: string, zone: string): WallClock {
  const key = `${zone} ${instant}`;
  const known = readings.get(key);
  if (known) return known;
  const local = inZone(instant, zone).toPlainDateTime();
  const reading = { date: local.toPlainDate().toString(), minute: local.hour * 60 + local.minute };
  if (readings.size >= MOST_READINGS) readings.clear();
  readings.set(key, reading);
  return reading;
}

/** A minute that a clock change skips moves forward by the gap; a repeated one means the first. */
export function instantAt(date: string, minute: number, zone: string): string {
  const local = Temporal.PlainDateTime.from(date).add({ minutes: minute });
  return isoInstant(local.toZonedDateTime(zone).toInstant());
}

export function minutesIn({ start, end }: Period): number {
  const [from, to] = [Temporal.Instant.from(start), Temporal.Instant.from(end)];
  return Math.round((to.epochMilliseconds - from.epochMilliseconds) / 60_000);
}

export function addMinutes(instant: string, minutes: number): string {
  return isoInstant(Temporal.Instant.from(instant).add({ minutes }));
}

function minuteOn(date: string, clock: WallClock): number {
  if (clock.date === date) return clock.minute;
  return Temporal.PlainDate.from(date).until(clock.date).days * DAY_MINUTES + clock.minute;
}

/** Where a period lies on each of `dates` that it touches. */
export function spansByDate(period: Period, dates: string[], zone: string): [string, Span][] {
  const [first, last] = [wallClockOf(period.start, zone), wallClockOf(period.end, zone)];
  return dates
    .filter((date) => date >= first.date && date <= last.date)
    .map((date): [string, Span] => {
      const [start, end] = [minuteOn(date, first), minuteOn(date, last)];
      // When the clocks go back, a visit can end at an earlier reading than it began.
      return [date, { start, end: end > start ? end : start + minutesIn(period) }];
    })
    .filter(([, span]) => span.end > 0);
}

export function withinDay({ start, end }: Span): Span {
  return { start: Math.max(start, 0), end: Math.min(end, DAY_MINUTES) };
}

/** The parts of the day that `spans` leave uncovered. */
export function gapsBetween(spans: Span[]): Span[] {
  const gaps: Span[] = [];
  let reached = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start > reached) gaps.push({ start: reached, end: start });
    reached = Math.max(reached, end);
  }
  return reached < DAY_MINUTES ? [...gaps, { start: reached, end: DAY_MINUTES }] : gaps;
}

/** Writes HH:MM, as the clock reads on whichever day the minute falls. */
export function timeOf(minute: number): string {
  return new Temporal.PlainTime().add({ minutes: minute }).toString({ smallestUnit: 'minute' });
}

/**
 * The instants of a period whose span was dragged. A move keeps the minutes that elapse, and a
 * resize keeps the start, even in an hour that the clock shows twice.
 */
export function movedPeriod(
  period: Period,
  from: Span & { date: string },
  to: Span & { date: string },
  zone: string,
): Period {
  const staysPut = to.date === from.date && to.start === from.start;
  const start = staysPut ? period.start : instantAt(to.date, to.start, zone);
  const isResized = to.end - to.start !== from.end - from.start;
  const end = isResized ? instantAt(to.date, to.end, zone) : addMinutes(start, minutesIn(period));
  return { start, end };
}
