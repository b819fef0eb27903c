import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { MODEL_WRITTEN, type Exercise } from '../../../../shared/contract/exercises.ts';
import { BODY_REGION_NAMES, DIFFICULTY_NAMES } from '../../../../shared/exercise-terms.ts';
import { dotted } from '../../../../shared/words.ts';
import { ExerciseThumbnail } from '../ExerciseThumbnail.tsx';
import { FavouriteButton } from '../FavouriteButton.tsx';
import styles from '../library.module.css';
import { useVideoStatus } from '../uploads/use-video-status.ts';
import { pageOfExercise } from '../words.ts';

export function ExerciseCard({ exercise }: { exercise: Exercise }): ReactNode {
  const { name, bodyRegion, difficulty, modelWritten, uploaderName } = exercise;
  const [isPointedAt, setPointedAt] = useState(false);
  const status = useVideoStatus(exercise);

  return (
    <li
      className={styles.card}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
      onFocus={() => setPointedAt(true)}
      onBlur={() => setPointedAt(false)}
    >
      <ExerciseThumbnail exercise={exercise} playing={isPointedAt} />
      <div className={styles.cardWords}>
        <Link className={styles.cardName} to={pageOfExercise(exercise)}>
          {name}
        </Link>
        <span className="muted">
          {dotted(
            bodyRegion && BODY_REGION_NAMES[bodyRegion],
            difficulty && DIFFICULTY_NAMES[difficulty],
          )}
        </span>
        {status && (
          <span className={status.failure ? styles.failure : undefined}>
            {status.failure ?? status.words}
          </span>
        )}
      </div>
      <div className={styles.cardNote}>
        {modelWritten ? MODEL_WRITTEN : `Added by ${uploaderName}`}
      </div>
      <div className={styles.cardStar}>
        <FavouriteButton exercise={exercise} />
      </div>
    </li>
  );
}
