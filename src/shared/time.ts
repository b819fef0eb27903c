import { Temporal } from 'temporal-polyfill';

export type Clock = () => Temporal.Instant;

export const systemClock: Clock = () => Temporal.Now.instant();

/** An ISO instant as the clinic's wall clock shows it. */
export function inZone(instant: string | Temporal.Instant, zone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.from(instant).toZonedDateTimeISO(zone);
}

/** The clinic's date (YYYY-MM-DD) at an instant. */
export function dateInZone(instant: string | Temporal.Instant, zone: string): string {
  return inZone(instant, zone).toPlainDate().toString();
}

/**
 * The instant at which the clinic's clock shows `time` (HH:MM, or 24:00) on `date`. A time that a
 * clock change skips moves forward by the gap; one that it repeats means the first.
 */
export function wallClockInstant(date: string, time: string, zone: string): Temporal.Instant {
  const day = Temporal.PlainDate.from(date);
  if (time === '24:00') return day.add({ days: 1 }).toZonedDateTime(zone).toInstant();
  return day.toZonedDateTime({ timeZone: zone, plainTime: time }).toInstant();
}

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

/** The one spelling of an instant that the API returns: UTC, with milliseconds. */
export function isoInstant(instant: string | Temporal.Instant): string {
  return Temporal.Instant.from(instant).toString({ smallestUnit: 'millisecond' });
}
