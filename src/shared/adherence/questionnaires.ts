import { dayAfter, daysBetween } from './days.ts';

/** The measures that a client can give without a practitioner. */
export const ASKED_MEASURES = ['PAIN', 'GROC', 'PSFS'] as const;
export type AskedMeasure = (typeof ASKED_MEASURES)[number];

export interface Rhythm {
  startsOn: string;
  everyDays: number;
  endsOn: string | null;
  answeredOn: string | null;
}

/**
 * The day from which the next answer is wanted, or null if none is. It keeps to the schedule's
 * dates, but skips one that falls within half an interval of a late answer.
 */
export function nextAskedOn(rhythm: Rhythm, today: string): string | null {
  const { startsOn, everyDays, endsOn, answeredOn } = rhythm;
  const earliest = answeredOn ? daysBetween(startsOn, answeredOn) + everyDays / 2 : 0;
  const next = dayAfter(startsOn, Math.max(0, Math.ceil(earliest / everyDays)) * everyDays);
  return endsOn && (next > endsOn || today > endsOn) ? null : next;
}
