import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { Screen } from '../ui/Screen.tsx';
import { DosageChips } from './DosageChips.tsx';
import { ExerciseMedia } from './ExerciseMedia.tsx';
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
            <DosageChips words={dosageInWords} />
            <ExerciseMedia exercise={exercise} onLeft={side === 'LEFT'} />
            <ExerciseWords exercise={exercise} cue={cue} />
          </Screen>
        );
      }}
    </NamedProgramme>
  );
}
