import { Temporal } from 'temporal-polyfill';
import { LOG_LIMITS, type LoggedExercise } from '../../../shared/contract/exercise-logs.ts';
import type { Dosage } from '../../../shared/dosage.ts';
import { badInput } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { PortalContext } from '../portal/index.ts';

/** A time just ahead of the server's is a fast clock, and means now. */
export function checkedTime(
  { now, clinic }: PortalContext,
  sent: string,
  publishedAt: string,
): { doneAt: string; doneOn: string } {
  const ahead = now.until(Temporal.Instant.from(sent)).total('minutes');
  if (ahead > LOG_LIMITS.clockMinutes) {
    throw badInput('doneAt', 'This session is dated in the future. Check the device’s clock.');
  }
  const doneAt = ahead > 0 ? now.toString() : sent;
  const doneOn = dateInZone(doneAt, clinic.timeZone);
  if (doneOn < dateInZone(publishedAt, clinic.timeZone)) {
    throw badInput('doneAt', 'This session is dated before its programme was prescribed.');
  }
  return { doneAt, doneOn };
}

export function assertPrescribed(logged: LoggedExercise[], prescribed: Dosage[]): void {
  for (const [index, { position, setsDone = 0 }] of logged.entries()) {
    const path = `exercises.${index}`;
    const dosage = prescribed[position];
    if (!dosage) throw badInput(`${path}.position`, 'The programme has no such exercise.');
    if (logged.findIndex((other) => other.position === position) < index) {
      throw badInput(`${path}.position`, 'Report each exercise once.');
    }
    if (setsDone > (dosage.sets ?? 1)) {
      throw badInput(`${path}.setsDone`, 'That is more sets than were prescribed.');
    }
  }
}
