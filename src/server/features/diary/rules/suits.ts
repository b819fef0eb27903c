import type { WaitListEntry } from '../../../../shared/contract/wait-list.ts';
import type { ClinicClock } from './clinic-clock.ts';
import type { Span } from './spans.ts';

type When = Pick<WaitListEntry, 'weekdays' | 'earliestTime' | 'latestTime' | 'until'>;

/** Whether a slot that starts on `date` is at a time that someone on the wait list can make. */
export function suits(
  { weekdays, earliestTime, latestTime, until }: When,
  slot: Span,
  date: string,
  clock: ClinicClock,
): boolean {
  return (
    (until === null || date <= until) &&
    (weekdays.length === 0 || weekdays.includes(clock.day(date).weekday)) &&
    (earliestTime === null || slot.start >= clock.at(date, earliestTime)) &&
    (latestTime === null || slot.end <= clock.at(date, latestTime))
  );
}
