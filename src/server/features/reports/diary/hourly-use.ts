import type { Stretch } from '../../../../shared/working-time.ts';
import { MINUTE, type ClinicClock } from '../../diary/index.ts';

const HOUR = 60 * MINUTE;

/** A part of a day through which the clinic's clock shows one hour. */
export interface Hour extends Stretch {
  date: string;
  hour: number;
}

/** Milliseconds of one practitioner's hour or day. */
export interface Use {
  date: string;
  hour: number | null;
  working: number;
  booked: number;
  outside: number;
}

/** Clocks may change by less than an hour, so such a day is asked about by the quarter. */
export function hoursOf(clock: ClinicClock, date: string): Hour[] {
  const { start, end } = clock.day(date);
  const isPlain = end - start === 24 * HOUR;
  const step = isPlain ? HOUR : HOUR / 4;
  return Array.from({ length: Math.ceil((end - start) / step) }, (_, index) => {
    const at = start + index * step;
    const hour = isPlain ? index : Number(clock.read(at).time.slice(0, 2));
    return { date, hour, start: at, end: Math.min(at + step, end) };
  });
}

/** Both lists are in order, and have each moment once. */
function forOverlaps<First extends Stretch>(
  firsts: First[],
  seconds: Stretch[],
  visit: (first: First, start: number, end: number) => void,
): void {
  for (let [i, j] = [0, 0]; i < firsts.length && j < seconds.length;) {
    const [a, b] = [firsts[i]!, seconds[j]!];
    const [start, end] = [Math.max(a.start, b.start), Math.min(a.end, b.end)];
    if (start < end) visit(a, start, end);
    if (a.end < b.end) i += 1;
    else j += 1;
  }
}

/** The hours or days in which someone worked or was busy. Each list is in order, without overlaps. */
export function useOf(
  pieces: (Stretch & Pick<Use, 'date' | 'hour'>)[],
  working: Stretch[],
  busy: Stretch[],
): Use[] {
  const booked: Stretch[] = [];
  forOverlaps(working, busy, (_, start, end) => booked.push({ start, end }));
  const days = new Map<string, Use[]>();
  function add(stretches: Stretch[], kind: 'working' | 'booked' | 'outside', sign = 1): void {
    forOverlaps(pieces, stretches, ({ date, hour }, start, end) => {
      const day = days.get(date) ?? days.set(date, []).get(date)!;
      const use = (day[hour ?? 0] ??= { date, hour, working: 0, booked: 0, outside: 0 });
      use[kind] += sign * (end - start);
    });
  }
  add(working, 'working');
  add(booked, 'booked');
  add(busy, 'outside');
  add(booked, 'outside', -1);
  return [...days.values()].flat();
}
