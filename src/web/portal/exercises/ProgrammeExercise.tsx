import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { Screen } from '../ui/Screen.tsx';
import { ExerciseMedia } from './ExerciseMedia.tsx';
import styles from './exercises.module.css';
import { ExerciseWords } from './ExerciseWords.tsx';
import { NamedProgramme } from './NamedProgramme.tsx';

export default function ProgrammeExercise(): ReactNode {
  const { number } = useParams();
  return (
    <NamedProgramme>
      {({ exercises }) => {
        const prescribed = exercises[Number(number) - 1];
        if (!prescribed) return <Redirect to="/exercises" replace />;
        const { exercise, dosageInWords, side, cue } = prescribed;
        return (
          <Screen
            title="Exercise"
            heading={exercise.name}
            back={{ to: '/exercises', label: 'Exercises' }}
          >
            <p className={styles.dosage}>{dosageInWords}</p>
            <ExerciseMedia exercise={exercise} onLeft={side === 'LEFT'} />
            <ExerciseWords exercise={exercise} cue={cue} />
          </Screen>
        );
      }}
    </NamedProgramme>
  );
}
