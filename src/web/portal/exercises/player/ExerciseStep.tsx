import { useState, type ReactNode } from 'react';
import type { PortalProgramme } from '../../../../shared/contract/portal-programmes.ts';
import { Screen } from '../../ui/Screen.tsx';
import { DosageChips } from '../DosageChips.tsx';
import { ExerciseMedia } from '../ExerciseMedia.tsx';
import { ExerciseWords } from '../ExerciseWords.tsx';
import { Controls, sideOf, type Change } from './Controls.tsx';
import { skip } from './moves.ts';
import styles from './player.module.css';
import type { Run } from './run.ts';
import { allowSound, useWakeLock } from './signals.ts';
import { SkipReasons } from './SkipReasons.tsx';

interface Props {
  programme: PortalProgramme;
  run: Run;
  change: Change;
}

export function ExerciseStep({ programme, run, change }: Props): ReactNode {
  useWakeLock();
  const [isSkipping, setSkipping] = useState(false);
  const attempt = run.attempts[run.at]!;
  const { prescribed } = attempt;
  // The programme has the newest links to its video and photos.
  const { exercise } =
    programme.exercises.find(({ exerciseId }) => exerciseId === prescribed.exerciseId) ??
    prescribed;
  return (
    <>
      <Screen title={`Exercise ${run.at + 1} of ${run.attempts.length}`} heading={exercise.name}>
        <DosageChips words={prescribed.dosageInWords} />
        <ExerciseMedia exercise={exercise} onLeft={sideOf(attempt) === 'Left'} />
        <ExerciseWords exercise={exercise} cue={prescribed.cue} />
      </Screen>
      <div className={styles.dock} onClickCapture={allowSound}>
        {isSkipping ? (
          <SkipReasons
            hasMore={run.at + 1 < run.attempts.length}
            onSkip={(reason, all) => change((current) => skip(current, reason, all))}
            onCancel={() => setSkipping(false)}
          />
        ) : (
          <Controls run={run} change={change} onSkip={() => setSkipping(true)} />
        )}
      </div>
    </>
  );
}
