import type { ReactNode } from 'react';
import type { Programme } from '../../../../shared/contract/programmes.ts';
import { ExerciseMedia } from '../../library/ExerciseMedia.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Section } from '../../ui/Section.tsx';
import { ExerciseGuide } from '../ExerciseGuide.tsx';
import common from '../programmes.module.css';
import { withExercises } from '../with-exercises.ts';
import { sizeInWords } from '../words.ts';
import styles from './details.module.css';

export function Exercises({ programme }: { programme: Programme }): ReactNode {
  const { exercises, library, description } = programme;
  return (
    <Section title="Exercises" description={sizeInWords(exercises)}>
      {description && <p className={common.quote}>{description}</p>}
      {exercises.length === 0 && (
        <EmptyState title="No exercises yet">Choose Edit to add some.</EmptyState>
      )}
      <ol className={common.plainList}>
        {withExercises(exercises, library).map(({ id, exercise, prescription }) => (
          <li key={id} className={styles.exercise}>
            <div className={styles.media}>
              <ExerciseMedia exercise={exercise} />
            </div>
            <ExerciseGuide exercise={exercise} prescription={prescription} />
          </li>
        ))}
      </ol>
    </Section>
  );
}
