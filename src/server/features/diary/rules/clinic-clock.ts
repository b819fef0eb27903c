import { Temporal } from 'temporal-polyfill';
import { minuteOf } from '../../../../shared/hours.ts';
import { wallClockInstant } from '../../../../shared/time.ts';
import { DAY, MINUTE, type Span } from './spans.ts';

export interface WallTime {
  date: string;
  /** HH:MM */
  time: string;
}

interface Day extends Span {
  weekday: number;
  next: string;
}

/** Converts between instants and the clinic's wall clock, asking Temporal about each date once. */
export class ClinicClock {
  readonly zone: string;
  readonly #days = new Map<string, Day>();

  constructor(zone: string) {
    this.zone = zone;
  }

  day(date: string): Day {
    let day = this.#days.get(date);
    if (!day) {
      const plain = Temporal.PlainDate.from(date);
      const next = plain.add({ days: 1 });
      day = {
        start: plain.toZonedDateTime(this.zone).epochMilliseconds,
        end: next.toZonedDateTime(this.zone).epochMilliseconds,
        weekday: plain.dayOfWeek,
        next: next.toString(),
      };
      this.#days.set(date, day);
    }
    return day;
  }

  /** As `wallClockInstant`, which is left with the days on which the clocks change. */
  at(date: string, time: string): number {
    const { start, end } = this.day(date);
    if (end - start !== DAY) return wallClockInstant(date, time, this.zone).epochMilliseconds;
    return start + minuteOf(time) * MINUTE;
  }

  read(epochMs: number): WallTime {
    const shown = Temporal.Instant.fromEpochMilliseconds(epochMs)
      .toZonedDateTimeISO(this.zone)
      .toPlainDateTime()
      .toString();
    return { date: shown.slice(0, 10), time: shown.slice(11, 16) };
  }

  /** Both included. */
  dates(from: string, to: string): string[] {
    const dates = [];
    for (let date = from; date <= to; date = this.day(date).next) dates.push(date);
    return dates;
  }

  datesTouching({ start, end }: Span): string[] {
    return this.dates(this.read(start).date, this.read(end - 1).date);
  }

  /** From the start of one date to the end of another. */
  span(from: string, to: string): Span {
    return { start: this.day(from).start, end: this.day(to).end };
  }
}
