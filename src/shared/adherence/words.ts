import type { LoggedExercise } from '../contract/exercise-logs.ts';
import type { Dosage } from '../dosage.ts';
import type { FlagReasons } from './pain.ts';
import { SKIP_REASON_NAMES } from './skip-reasons.ts';

/** Such as "2 of 3 sets" or "Skipped: too painful". */
export function doneInWords({ setsDone, skipped }: LoggedExercise, { sets = 1 }: Dosage): string {
  if (skipped) return `Skipped: ${SKIP_REASON_NAMES[skipped].toLowerCase()}`;
  return sets === 1 ? 'Done' : `${setsDone} of ${sets} sets`;
}

/** Such as "Pain 8/10: up from 4, and above the threshold of 7". */
export function flagInWords({ pain, threshold, roseFrom }: FlagReasons & { pain: number }): string {
  const reasons = [
    roseFrom !== null && `up from ${roseFrom}`,
    threshold !== null && `${pain > threshold ? 'above' : 'at'} the threshold of ${threshold}`,
  ];
  return `Pain ${pain}/10: ${reasons.filter(Boolean).join(', and ')}`;
}
