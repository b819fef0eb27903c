// The ways in which a session changes.
import type { SkipReason } from '../../../../shared/adherence/skip-reasons.ts';
import type { PortalProgramme } from '../../../../shared/contract/portal-programmes.ts';
import { isComplete, turnsInASet, type Attempt, type Run } from './run.ts';

export function newRun(programme: PortalProgramme, positions: number[]): Run {
  const { id: programmeId, versionNumber, exercises } = programme;
  const attempts = positions.map((position) => ({
    position,
    prescribed: exercises[position]!,
    turns: 0,
  }));
  return { id: newId(), programmeId, versionNumber, attempts, at: 0, touchedAt: Date.now() };
}

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
function newId(): string {
  const digit = (): string => (crypto.getRandomValues(new Uint8Array(1))[0]! % 16).toString(16);
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit);
}

function withAttempt(run: Run, changes: Partial<Attempt>): Run {
  const attempts = run.attempts.with(run.at, { ...run.attempts[run.at]!, ...changes });
  return { ...run, attempts, timer: undefined };
}

export function goTo(run: Run, at: number): Run {
  return { ...run, at, timer: undefined };
}

export function tickSets(run: Run, sets: number): Run {
  return withAttempt(run, { turns: sets * turnsInASet(run.attempts[run.at]!), skipped: undefined });
}

/** The rest between two sets starts by itself. */
export function finishTurn(run: Run, at: number): Run {
  const next = withAttempt(run, { turns: run.attempts[run.at]!.turns + 1, skipped: undefined });
  const attempt = next.attempts[run.at]!;
  const isBetweenSets = attempt.turns % turnsInASet(attempt) === 0 && !isComplete(attempt);
  return isBetweenSets && attempt.prescribed.restSeconds
    ? { ...next, timer: { kind: 'rest', startedAt: at } }
    : next;
}

/** Skips this exercise or, with `all`, also every later one that has not been touched. */
export function skip(run: Run, skipped: SkipReason, all: boolean): Run {
  if (!all) return goTo(withAttempt(run, { skipped }), run.at + 1);
  const attempts = run.attempts.map((attempt, index) =>
    index < run.at ? attempt : { ...attempt, skipped },
  );
  return goTo({ ...run, attempts }, attempts.length);
}

export function pauseOrResume(run: Run, now: number): Run {
  const { kind, startedAt, pausedAt } = run.timer!;
  const timer = pausedAt
    ? { kind, startedAt: startedAt + now - pausedAt }
    : { kind, startedAt, pausedAt: now };
  return { ...run, timer };
}
