import type { Temporal } from 'temporal-polyfill';

/** When the clocks of that zone last showed the hour. */
export function latestNight(now: Temporal.Instant, timeZone: string, hour: number): string {
  const today = now.toZonedDateTimeISO(timeZone).toPlainDate();
  const at = (day: Temporal.PlainDate): Temporal.Instant =>
    day.toZonedDateTime({ timeZone, plainTime: { hour } }).toInstant();
  const hasCome = at(today).epochMilliseconds <= now.epochMilliseconds;
  return at(hasCome ? today : today.subtract({ days: 1 })).toString();
}
