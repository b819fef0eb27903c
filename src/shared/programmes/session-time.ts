import type { Dosage } from '../dosage.ts';
import { isDueOn, WEEKDAYS } from './prescriptions.ts';

const REPETITION_SECONDS = 4;
/** To read what comes next and get into position. */
const SETTLING_SECONDS = 20;

export function exerciseSeconds(dosage: Dosage): number {
  const { sets = 1, repetitions = 1, holdSeconds = 0, restSeconds = 0 } = dosage;
  const set = dosage.durationSeconds ?? repetitions * (REPETITION_SECONDS + holdSeconds);
  const sides = dosage.side === 'EACH' ? 2 : 1;
  return SETTLING_SECONDS + sets * sides * set + (sets - 1) * restSeconds;
}

/** Once through what is due on this weekday. */
export function sessionSeconds(dosages: Dosage[], weekday: number): number {
  return dosages
    .filter((dosage) => isDueOn(dosage, weekday))
    .reduce((sum, dosage) => sum + exerciseSeconds(dosage), 0);
}

/** As "About 12 min", or "8 to 14 min" where the days differ. Empty without exercises. */
export function sessionInWords(dosages: Dosage[]): string {
  const minutes = WEEKDAYS.map((day) => Math.ceil(sessionSeconds(dosages, day) / 60)).filter(
    Boolean,
  );
  if (minutes.length === 0) return '';
  const [least, most] = [Math.min(...minutes), Math.max(...minutes)];
  return least === most ? `About ${most} min` : `${least} to ${most} min`;
}
