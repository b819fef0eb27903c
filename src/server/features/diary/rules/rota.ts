import type { CalendarHours } from '../../../../shared/contract/calendar.ts';
import type { ClinicClock } from './clinic-clock.ts';
import type { Span } from './spans.ts';

export interface Hours {
  start: string;
  end: string;
}

export type TimeOff = Omit<CalendarHours['timeOff'][number], 'start' | 'end'> & Span;

/** When practitioners work and when they are away. */
export interface Rota {
  clock: ClinicClock;
  weekly: (Hours & { practitionerId: string; weekday: number })[];
  /** By `exceptionKey`. */
  exceptions: Map<string, Hours[]>;
  timeOff: TimeOff[];
  closures: { firstDay: string; lastDay: string; name: string }[];
}

export function exceptionKey(practitionerId: string, date: string): string {
  return `${practitionerId} ${date}`;
}

/** The name of the closure that a date falls in. */
export function closedFor({ closures }: Rota, date: string): string | undefined {
  return closures.find(({ firstDay, lastDay }) => firstDay <= date && date <= lastDay)?.name;
}

/** A practitioner's hours on these dates. Time off is not taken out. */
export function workingSpans(
  rota: Rota,
  practitionerId: string,
  dates: string[],
): (Span & { date: string })[] {
  const { clock, exceptions } = rota;
  const weekly = rota.weekly.filter((hours) => hours.practitionerId === practitionerId);
  return dates.flatMap((date) => {
    if (closedFor(rota, date) !== undefined) return [];
    const { weekday } = clock.day(date);
    const hours =
      exceptions.get(exceptionKey(practitionerId, date)) ??
      weekly.filter((each) => each.weekday === weekday);
    return (
      hours
        .map(({ start, end }) => ({ date, start: clock.at(date, start), end: clock.at(date, end) }))
        // Hours that begin in a skipped hour can come out empty.
        .filter(({ start, end }) => start < end)
    );
  });
}

export function timeOffOf(rota: Rota, practitionerId: string): TimeOff[] {
  return rota.timeOff.filter((away) => away.practitionerId === practitionerId);
}
