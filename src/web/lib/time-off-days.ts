import { addDays, inZone, isoInstant, wallClockInstant } from '../../shared/time.ts';

interface Period {
  start: string;
  end: string;
}

/** Time off as people say it. Without times it is whole days, the last one included. */
export type DaysOff = {
  firstDay: string;
  lastDay?: string | null;
  from?: string;
  until?: string;
};

export function toDaysOff({ start, end }: Period, zone: string): DaysOff & { lastDay: string } {
  const wallClock = (instant: string): string[] =>
    inZone(instant, zone).toPlainDateTime().toString({ smallestUnit: 'minute' }).split('T');
  const [firstDay = '', from] = wallClock(start);
  const [endDay = '', until] = wallClock(end);
  return {
    firstDay,
    from: from === '00:00' ? undefined : from,
    ...(until === '00:00' ? { lastDay: addDays(endDay, -1) } : { lastDay: endDay, until }),
  };
}

export function fromDaysOff({ firstDay, lastDay, from, until }: DaysOff, zone: string): Period {
  return {
    start: isoInstant(wallClockInstant(firstDay, from || '00:00', zone)),
    end: isoInstant(wallClockInstant(lastDay || firstDay, until || '24:00', zone)),
  };
}
