import type { Dosage } from '../../../../shared/dosage.ts';
import type { Timer } from './run.ts';

const READY_SECONDS = 3;
const RELEASE_SECONDS = 3;

export interface Phase {
  name: string;
  seconds: number;
  isEffort?: boolean;
}

/** What one countdown goes through. Empty for work that is only counted. */
export function phasesOf(kind: Timer['kind'], dosage: Dosage): Phase[] {
  const { repetitions = 1, holdSeconds, durationSeconds, restSeconds = 0 } = dosage;
  if (kind === 'rest') return [{ name: 'Rest', seconds: restSeconds }];
  const ready = { name: 'Get ready', seconds: READY_SECONDS };
  if (durationSeconds)
    return [ready, { name: 'Keep going', seconds: durationSeconds, isEffort: true }];
  if (!holdSeconds) return [];
  return Array.from({ length: repetitions }, (_, done) => [
    done === 0 ? ready : { name: 'Release', seconds: RELEASE_SECONDS },
    {
      name: repetitions > 1 ? `Hold ${done + 1} of ${repetitions}` : 'Hold',
      seconds: holdSeconds,
      isEffort: true,
    },
  ]).flat();
}

export function endOf(phases: Phase[], { startedAt }: Timer): number {
  return phases.reduce((end, { seconds }) => end + seconds * 1000, startedAt);
}

/** Nothing once the countdown is over. */
export function phaseAt(
  phases: Phase[],
  timer: Timer,
  now: number,
): (Phase & { index: number; secondsLeft: number }) | undefined {
  let elapsed = Math.max(0, (timer.pausedAt ?? now) - timer.startedAt) / 1000;
  for (const [index, phase] of phases.entries()) {
    if (elapsed < phase.seconds) return { ...phase, index, secondsLeft: phase.seconds - elapsed };
    elapsed -= phase.seconds;
  }
  return undefined;
}
