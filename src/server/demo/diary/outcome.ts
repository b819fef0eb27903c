import type { AppointmentRecord } from '../../features/diary/index.ts';
import type { Chance } from '../chance.ts';

const HOUR = 3_600_000;
const REASONS = [
  'Unwell',
  'Work meeting',
  'Childcare fell through',
  'Feeling much better',
  'Away that week',
  'Car would not start',
];

type Outcome = Pick<
  AppointmentRecord,
  'status' | 'reason' | 'bookedAt' | 'cancelledAt' | 'feeWaived'
>;

/** When an appointment was booked, and what has become of it by now. */
export function outcome(chance: Chance, start: string, minutes: number, now: number): Outcome {
  const time = Date.parse(start);
  const before = (least: number, most: number): string =>
    new Date(Math.min(time, now) - chance.between(least, most) * HOUR).toISOString();
  const bookedAt = before(100, 400);

  if (chance.happens(time < now ? 0.07 : 0.03)) {
    return {
      bookedAt,
      status: 'CANCELLED',
      cancelledAt: before(2, 90),
      reason: chance.pick(REASONS),
      feeWaived: chance.happens(0.2),
    };
  }
  if (time + minutes * 60_000 <= now)
    return { bookedAt, status: chance.happens(0.035) ? 'NO_SHOW' : 'COMPLETED' };
  if (time - HOUR / 6 <= now) return { bookedAt, status: 'ARRIVED' };
  return {
    bookedAt,
    status: time - now < 72 * HOUR && chance.happens(0.65) ? 'CONFIRMED' : 'BOOKED',
  };
}
