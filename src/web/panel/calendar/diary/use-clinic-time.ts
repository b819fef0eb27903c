import { useMemo, useSyncExternalStore } from 'react';
import { weekdayOf } from '../../../../shared/adherence/days.ts';
import { systemClock } from '../../../../shared/time.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { timeOf, wallClockOf, type Period, type WallClock } from '../grid/wall-clock.ts';
import { firstWeekdayIn, weekOf } from './dates.ts';

export interface ClinicTime {
  zone: string;
  firstWeekday: number;
  /** A minute of the day, as "09:30". */
  clock: (minute: number) => string;
  /** A date, or the date of an instant, as "Mon 1 Mar". */
  day: (dateOrInstant: string) => string;
  /** As "Monday 1 March 2027". */
  fullDay: (dateOrInstant: string) => string;
  /** As "Mon 1 Mar, 09:30". */
  moment: (instant: string) => string;
  /** As "09:30–10:00". */
  hours: (period: Period) => string;
}

/** The clinic's zone, and the ways in which the calendar writes its times. */
export function useClinicTime(): ClinicTime {
  const { timeZone, locale } = useMe().clinic;
  const format = useFormat();
  return useMemo(() => {
    const day: ClinicTime['day'] = (date) =>
      format.date(date, { weekday: 'short', day: 'numeric', month: 'short' });
    // A full day asks for the same few dozen times over and over.
    const written: string[] = [];
    return {
      zone: timeZone,
      firstWeekday: firstWeekdayIn(locale),
      clock: (minute) => (written[minute] ??= format.timeOfDay(timeOf(minute))),
      day,
      fullDay: (date) => format.date(date, { dateStyle: 'full' }),
      moment: (instant) => `${day(instant)}, ${format.time(instant)}`,
      hours: ({ start, end }) => `${format.time(start)}–${format.time(end)}`,
    };
  }, [format, locale, timeZone]);
}

/** The days of the week in the clinic's order, with their short names. */
export function useWeekdays(): { weekday: number; name: string }[] {
  const format = useFormat();
  return weekOf('2024-01-01', useClinicTime().firstWeekday).map((date) => ({
    weekday: weekdayOf(date),
    name: format.date(date, { weekday: 'short' }),
  }));
}

function everyFewSeconds(onTick: () => void): () => void {
  const timer = setInterval(onTick, 5000);
  return () => clearInterval(timer);
}

const thisMinute = (): string => systemClock().toString({ smallestUnit: 'minute' });

/** The start of this minute, which moves on while a screen stays open. */
export function useInstant(): string {
  return useSyncExternalStore(everyFewSeconds, thisMinute);
}

/** The clinic's date and minute, which move on while the calendar stays open. */
export function useNow(): WallClock {
  const { timeZone } = useMe().clinic;
  const instant = useInstant();
  return useMemo(() => wallClockOf(instant, timeZone), [instant, timeZone]);
}
