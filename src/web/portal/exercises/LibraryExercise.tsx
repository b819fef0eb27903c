import type { ReactNode } from 'react';
import { useParams, useSearch } from 'wouter';
import { useData } from '../api/hooks.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { ExerciseMedia } from './ExerciseMedia.tsx';
import { ExerciseWords } from './ExerciseWords.tsx';

export default function LibraryExercise(): ReactNode {
  const query = useData('GET portal/exercises/:id', useParams<{ id: string }>());
  const back = { to: `/exercises/library?${useSearch()}`, label: 'Library' };
  return (
    <Screen title="Exercise" heading={query.data?.name} back={back}>
      <Loaded query={query}>
        {(exercise) => (
          <>
            <ExerciseMedia exercise={exercise} />
            <ExerciseWords exercise={exercise} />
            <p className="muted">
              Ask your practitioner before you try one that was not prescribed.
            </p>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
