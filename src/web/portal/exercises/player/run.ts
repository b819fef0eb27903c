// A session under way. It is plain data, kept on the device, so a reload resumes it.
import type { SkipReason } from '../../../../shared/adherence/skip-reasons.ts';
import type { PrescribedExercise } from '../../../../shared/contract/portal-programmes.ts';

export interface Attempt {
  position: number;
  /** As it was when the session began, whatever is published meanwhile. */
  prescribed: PrescribedExercise;
  /** A turn is one set on one side. */
  turns: number;
  skipped?: SkipReason;
}

/** Moments rather than a count of seconds, so that it is right after the tab has slept. */
export interface Timer {
  kind: 'work' | 'rest';
  startedAt: number;
  pausedAt?: number;
}

export interface Run {
  /** Becomes the log's. */
  id: string;
  programmeId: string;
  versionNumber: number;
  attempts: Attempt[];
  /** The attempt on the screen. After the last comes the question about pain. */
  at: number;
  timer?: Timer;
  pain?: number;
  comment?: string;
  touchedAt: number;
}

export const turnsInASet = ({ prescribed }: Attempt): number =>
  prescribed.side === 'EACH' ? 2 : 1;
export const setsDone = (attempt: Attempt): number =>
  Math.floor(attempt.turns / turnsInASet(attempt));
export const isComplete = (attempt: Attempt): boolean =>
  setsDone(attempt) >= (attempt.prescribed.sets ?? 1);
