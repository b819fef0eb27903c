// A time on a wall clock is kept as the epoch milliseconds that it would be in UTC.
import { Temporal } from 'temporal-polyfill';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export interface ZonedTime {
  at: number;
  /** The clocks skip this time, so it is taken as later; or have it twice, so it is the first. */
  doubt?: 'skipped' | 'repeated';
}
export type Zone = (wall: number) => ZonedTime;

export const UTC: Zone = (wall) => ({ at: wall });

/** Undefined unless the name is one of IANA's. */
export function zoneNamed(name: string): Zone | undefined {
  const offsets = new Map<number, number>();
  const offsetAt = (at: number): number =>
    Temporal.Instant.fromEpochMilliseconds(at).toZonedDateTimeISO(name).offsetNanoseconds / 1e6;
  const offsetOn = (day: number): number =>
    offsets.get(day) ?? offsets.set(day, offsetAt(day * DAY)).get(day)!;
  try {
    offsetAt(0);
  } catch {
    return undefined;
  }

  return (wall) => {
    const day = Math.floor(wall / DAY);
    const [before, after] = [offsetOn(day - 1), offsetOn(day + 2)];
    if (before === after) return { at: wall - before };
    const fitting = [before, after].filter((offset) => offsetAt(wall - offset) === offset);
    if (fitting.length === 1) return { at: wall - fitting[0]! };
    return { at: wall - before, doubt: fitting.length === 0 ? 'skipped' : 'repeated' };
  };
}

export function dateOf(wall: number): string {
  return new Date(wall).toISOString().slice(0, 10);
}

export function describeDoubt(wall: number, doubt: NonNullable<ZonedTime['doubt']>): string {
  const time = `${new Date(wall).toISOString().slice(11, 16)} on ${dateOf(wall)}`;
  return doubt === 'skipped'
    ? `The clocks skip ${time}, so it was read as the time after the change.`
    : `The clocks show ${time} twice, and the first was taken.`;
}

/** Whether a zone goes by this abbreviation at an instant. Each is known only near its home. */
export function isCalled(timeZone: string, name: string, at: number): boolean {
  return ['en-GB', 'en-US', 'en-AU', 'en-NZ', 'en-IE', 'en-CA', 'en-IN', 'en-ZA'].some((locale) =>
    shortNames(locale, timeZone).format(at).endsWith(` ${name}`),
  );
}

const formats = new Map<string, Intl.DateTimeFormat>();
function shortNames(locale: string, timeZone: string): Intl.DateTimeFormat {
  const key = `${locale} ${timeZone}`;
  if (!formats.has(key))
    formats.set(key, new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: 'short' }));
  return formats.get(key)!;
}
