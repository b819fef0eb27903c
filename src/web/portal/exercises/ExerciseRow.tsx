import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { PortalExercise } from '../../../shared/contract/portal-programmes.ts';
import { Figure } from '../../lib/figure/Figure.tsx';
import styles from './exercises.module.css';

interface Props {
  to: string;
  exercise: PortalExercise;
  detail: string;
}

export function ExerciseRow({ to, exercise, detail }: Props): ReactNode {
  const { name, video, pictures, movement } = exercise;
  const still = video?.posterUrl ?? pictures[0]?.url;
  return (
    <li>
      <Link to={to}>
        <span className={styles.thumbnail} aria-hidden>
          {movement && <Figure movement={movement} label={name} playing={false} />}
          {still && <span style={{ backgroundImage: `url("${still}")` }} />}
        </span>
        <span>
          <strong>{name}</strong>
          <span className="muted">{detail}</span>
        </span>
      </Link>
    </li>
  );
}
