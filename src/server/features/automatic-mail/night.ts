import { Temporal } from 'temporal-polyfill';
import { AUTOMATIC_LIMITS } from '../../../shared/automatic-mail/kinds.ts';

const { dayStartsAt, dayEndsAt } = AUTOMATIC_LIMITS;

/** The night that a moment is in, by the clinic's clock. All in epoch milliseconds. */
export function nightAround(
  moment: number,
  zone: string,
): { start: number; end: number } | undefined {
  const local = Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(zone);
  if (local.hour >= dayStartsAt && local.hour < dayEndsAt) return undefined;
  const morning = local.toPlainDate().add({ days: local.hour >= dayEndsAt ? 1 : 0 });
  const at = (day: Temporal.PlainDate, hour: number): number =>
    day.toZonedDateTime({ timeZone: zone, plainTime: { hour } }).epochMilliseconds;
  return { start: at(morning.subtract({ days: 1 }), dayEndsAt), end: at(morning, dayStartsAt) };
}
