import type { Temporal } from 'temporal-polyfill';
import { OFFER_LIMITS } from '../../../shared/contract/offers.ts';
import { addDays, dateInZone, wallClockInstant } from '../../../shared/time.ts';

/** When the night ends, if it is night at the clinic. */
export function endOfNight(now: Temporal.Instant, zone: string): string | undefined {
  const time = now.toZonedDateTimeISO(zone).toPlainTime().toString().slice(0, 5);
  if (time >= OFFER_LIMITS.nightUntil && time < OFFER_LIMITS.nightFrom) return undefined;
  const date = addDays(dateInZone(now, zone), time >= OFFER_LIMITS.nightFrom ? 1 : 0);
  return wallClockInstant(date, OFFER_LIMITS.nightUntil, zone).toString();
}
