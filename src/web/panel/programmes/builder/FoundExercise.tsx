import { CheckCircleFilled, PlusCircleOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import type { Exercise } from '../../../../shared/contract/exercises.ts';
import { BODY_REGION_NAMES, DIFFICULTY_NAMES } from '../../../../shared/exercise-terms.ts';
import { dotted } from '../../../../shared/words.ts';
import { ExerciseThumbnail } from '../../library/ExerciseThumbnail.tsx';
import styles from './builder.module.css';

interface Props {
  exercise: Exercise;
  isAdded: boolean;
  onAdd: () => void;
}

/** Its figure moves while it is pointed at. */
export function FoundExercise({ exercise, isAdded, onAdd }: Props): ReactNode {
  const { name, bodyRegion, difficulty, clientId, visibility } = exercise;
  const [isPointedAt, setPointedAt] = useState(false);
  return (
    <button
      type="button"
      className={styles.found}
      aria-label={isAdded ? `${name}, added` : `Add ${name}`}
      aria-disabled={isAdded}
      onClick={isAdded ? undefined : onAdd}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <span className={styles.thumbnail}>
        <ExerciseThumbnail exercise={exercise} playing={isPointedAt} />
      </span>
      <span className={styles.words}>
        <strong>{name}</strong>
        <small className="muted">
          {dotted(
            clientId ? 'This client only' : visibility === 'PRIVATE' && 'Private',
            bodyRegion && BODY_REGION_NAMES[bodyRegion],
            difficulty && DIFFICULTY_NAMES[difficulty],
          )}
        </small>
      </span>
      {isAdded ? <CheckCircleFilled aria-hidden /> : <PlusCircleOutlined aria-hidden />}
    </button>
  );
}
