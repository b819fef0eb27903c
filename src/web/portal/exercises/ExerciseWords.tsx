import type { ReactNode } from 'react';
import type { PortalExercise } from '../../../shared/contract/portal-programmes.ts';
import styles from './exercises.module.css';

interface Props {
  exercise: PortalExercise;
  cue?: string;
}

export function ExerciseWords({ exercise, cue }: Props): ReactNode {
  const { instructions, cautions, equipment, link } = exercise;
  const steps = instructions?.split('\n').filter((step) => step.trim()) ?? [];
  return (
    <>
      {cue && (
        <p className={styles.cue}>
          <strong>From your practitioner:</strong> {cue}
        </p>
      )}
      {steps.length > 0 && (
        <ol className={styles.steps}>
          {steps.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      )}
      {cautions && (
        <p className={styles.caution}>
          <strong>Take care:</strong> {cautions}
        </p>
      )}
      {equipment.length > 0 && (
        <p className="muted">You need: {equipment.join(', ').toLowerCase()}.</p>
      )}
      {link && (
        <p>
          <a href={link} target="_blank" rel="noopener noreferrer">
            See it on {new URL(link).hostname.replace(/^www\./, '')} (in a new tab)
          </a>
        </p>
      )}
    </>
  );
}
