import type { LoggedExercise } from '../../../../shared/contract/exercise-logs.ts';
import { keep, readKept } from '../../offline/kept.ts';
import type { WaitingLog } from '../../offline/outbox.ts';
import { clinicDate } from '../clinic-date.ts';
import { setsDone, type Run } from './run.ts';

/** So that a session may run past midnight. */
const ABANDONED_AFTER_MS = 3 * 3_600_000;

/** Ends a session: what was done or skipped in it waits to be sent. */
export function reportRun(loginId: string, run: Run): void {
  const { id, programmeId, versionNumber, pain, comment } = run;
  const exercises = run.attempts.flatMap((attempt): LoggedExercise[] => {
    const { position, skipped } = attempt;
    if (setsDone(attempt) > 0) return [{ position, setsDone: setsDone(attempt) }];
    return skipped ? [{ position, skipped }] : [];
  });
  const doneAt = new Date(run.touchedAt).toISOString();
  const waiting: WaitingLog = {
    log: { id, programmeId, versionNumber, doneAt, exercises, pain, comment },
  };
  if (exercises.length > 0) keep(loginId, 'log', id, waiting);
  keep(loginId, 'run', programmeId, null);
}

/** A session that was left open on an earlier day counts for that day, as far as it went. */
export function reportAbandonedRuns(loginId: string, timeZone: string): void {
  const now = Date.now();
  for (const run of readKept<Run>(loginId, 'run')) {
    const isEarlier = clinicDate(run.touchedAt, timeZone) < clinicDate(now, timeZone);
    if (isEarlier && now - run.touchedAt > ABANDONED_AFTER_MS) reportRun(loginId, run);
  }
}
