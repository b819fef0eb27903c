import type { Stretch } from '../../../../shared/working-time.ts';
import { MINUTE, type ClinicClock } from '../../diary/index.ts';

const HOUR = 60 * MINUTE;

/** A date, or one hour of the clinic's clock on it. */
export interface Slot {
  date: string;
  hour: number | null;
}

/** The minutes in each slot, by its place. */
export type Use = Record<'working' | 'booked' | 'outside', Float64Array>;

/** Both lists are in order, and have each moment once. */
function forOverlaps<First extends Stretch>(
  firsts: First[],
  seconds: Stretch[],
  visit: (first: First, start: number, end: number) => void,
): void {
  for (let i = 0, j = 0; i < firsts.length && j < seconds.length;) {
    const a = firsts[i]!;
    const b = seconds[j]!;
    if (a.start < b.end && b.start < a.end)
      visit(a, Math.max(a.start, b.start), Math.min(a.end, b.end));
    if (a.end < b.end) i += 1;
    else j += 1;
  }
}

/** Some dates, cut into days or hours. */
export class Timesheet {
  readonly slots: Slot[] = [];
  readonly #pieces: (Stretch & { place: number })[] = [];

  constructor(clock: ClinicClock, dates: string[], isHourly: boolean) {
    for (const date of dates) {
      if (isHourly) this.#addHours(clock, date);
      else
        this.#pieces.push({ ...clock.day(date), place: this.slots.push({ date, hour: null }) - 1 });
    }
  }

  /** Clocks may change by less than an hour, so such a day is asked about by the quarter. */
  #addHours(clock: ClinicClock, date: string): void {
    const { start, end } = clock.day(date);
    const first = this.slots.length;
    for (let hour = 0; hour < 24; hour++) this.slots.push({ date, hour });
    const isPlain = end - start === 24 * HOUR;
    const step = isPlain ? HOUR : HOUR / 4;
    for (let at = start; at < end; at += step) {
      const hour = isPlain ? (at - start) / HOUR : Number(clock.read(at).time.slice(0, 2));
      this.#pieces.push({ start: at, end: Math.min(at + step, end), place: first + hour });
    }
  }

  /** Of one practitioner. Each list is in order, without overlaps. */
  useOf(working: Stretch[], busy: Stretch[]): Use {
    const both: Stretch[] = [];
    forOverlaps(working, busy, (_, start, end) => both.push({ start, end }));
    const booked = this.#millisecondsOf(both);
    const minutes = (milliseconds: number): number => Math.round(milliseconds / MINUTE);
    return {
      working: this.#millisecondsOf(working).map(minutes),
      booked: booked.map(minutes),
      outside: this.#millisecondsOf(busy).map((all, place) => minutes(all - booked[place]!)),
    };
  }

  #millisecondsOf(stretches: Stretch[]): Float64Array {
    const sums = new Float64Array(this.slots.length);
    forOverlaps(this.#pieces, stretches, ({ place }, start, end) => (sums[place]! += end - start));
    return sums;
  }
}

export function together(a: Use, b: Use): Use {
  const sum = (kind: keyof Use): Float64Array =>
    a[kind].map((minutes, place) => minutes + b[kind][place]!);
  return { working: sum('working'), booked: sum('booked'), outside: sum('outside') };
}
