import type { TimeOff, TimeOffKind } from '../../../../shared/contract/schedule.ts';
import { addDays, inZone, isoInstant, wallClockInstant } from '../../../../shared/time.ts';

/** Time off as the form has it. Without times it is whole days, the last one included. */
export type TimeOffValues = {
  kind: TimeOffKind;
  firstDay: string;
  lastDay?: string | null;
  from?: string;
  until?: string;
};

export function toValues({ kind, start, end }: TimeOff, zone: string): TimeOffValues {
  const wallClock = (instant: string): string[] =>
    inZone(instant, zone).toPlainDateTime().toString({ smallestUnit: 'minute' }).split('T');
  const [firstDay = '', from] = wallClock(start);
  const [endDay = '', until] = wallClock(end);
  return {
    kind,
    firstDay,
    from: from === '00:00' ? undefined : from,
    ...(until === '00:00' ? { lastDay: addDays(endDay, -1) } : { lastDay: endDay, until }),
  };
}

export function fromValues(
  { kind, firstDay, lastDay, from, until }: TimeOffValues,
  zone: string,
): Pick<TimeOff, 'kind' | 'start' | 'end'> {
  return {
    kind,
    start: isoInstant(wallClockInstant(firstDay, from || '00:00', zone)),
    end: isoInstant(wallClockInstant(lastDay || firstDay, until || '24:00', zone)),
  };
}
