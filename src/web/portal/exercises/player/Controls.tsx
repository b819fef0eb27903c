import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Countdown } from './Countdown.tsx';
import { finishTurn, goTo, pauseOrResume, tickSets } from './moves.ts';
import { phasesOf } from './phases.ts';
import styles from './player.module.css';
import { isComplete, setsDone, type Attempt, type Run } from './run.ts';

export type Change = (move: (run: Run, now: number) => Run) => void;

interface Props {
  run: Run;
  change: Change;
  onSkip: () => void;
}

/** Of each side, the right goes first. */
export function sideOf({ prescribed: { side }, turns }: Attempt): 'Left' | 'Right' | undefined {
  if (side === 'EACH') return turns % 2 ? 'Left' : 'Right';
  return side === 'LEFT' ? 'Left' : side === 'RIGHT' ? 'Right' : undefined;
}

/** What to do next in the exercise on the screen, within reach of a thumb. */
export function Controls({ run, change, onSkip }: Props): ReactNode {
  const attempt = run.attempts[run.at]!;
  const { prescribed } = attempt;
  const { timer } = run;
  const done = setsDone(attempt);
  const side = sideOf(attempt);
  const turn = `Set ${done + 1} of ${prescribed.sets ?? 1}${side ? ` · ${side.toLowerCase()} side` : ''}`;
  const moveOn = (): void => change((current) => goTo(current, current.at + 1));

  if (timer) {
    const isRest = timer.kind === 'rest';
    const end = (endedAt: number): void =>
      change((current) => {
        // Another tab may have seen it end first.
        if (current.timer?.startedAt !== timer.startedAt) return current;
        return isRest ? goTo(current, current.at) : finishTurn(current, endedAt);
      });
    return (
      <>
        <Countdown
          key={timer.kind}
          phases={phasesOf(timer.kind, prescribed)}
          timer={timer}
          detail={isRest ? `Next: ${turn.toLowerCase()}` : turn}
          onEnd={end}
        />
        <div className={styles.buttons}>
          <Button autoFocus onClick={() => change(pauseOrResume)}>
            {timer.pausedAt ? 'Resume' : 'Pause'}
          </Button>
          <Button onClick={() => change((current) => goTo(current, current.at))}>
            {isRest ? 'End the rest' : 'Stop'}
          </Button>
        </div>
      </>
    );
  }

  const isTimed = phasesOf('work', prescribed).length > 0;
  const doneWords = prescribed.side === 'EACH' ? `${side} side done` : 'Set done';
  const start = (): void =>
    change((current, now) => ({ ...current, timer: { kind: 'work', startedAt: now } }));
  const [words, act] = isComplete(attempt)
    ? [run.at + 1 < run.attempts.length ? 'Next exercise' : 'Continue', moveOn]
    : isTimed
      ? ['Start the timer', start]
      : [doneWords, () => change(finishTurn)];
  return (
    <>
      <div className={styles.sets}>
        <strong role="status">{isComplete(attempt) ? 'All sets done' : turn}</strong>
        {Array.from({ length: prescribed.sets ?? 1 }, (_, set) => (
          <button
            key={set}
            type="button"
            aria-label={`Set ${set + 1}`}
            aria-pressed={set < done}
            onClick={() => change((current) => tickSets(current, set < done ? set : set + 1))}
          >
            {set < done ? '✓' : set + 1}
          </button>
        ))}
      </div>
      <div className={styles.buttons}>
        {!isComplete(attempt) && (
          <Button onClick={done > 0 ? moveOn : onSkip}>{done > 0 ? 'Move on' : 'Skip'}</Button>
        )}
        <Button look="primary" onClick={act}>
          {words}
        </Button>
      </div>
    </>
  );
}
