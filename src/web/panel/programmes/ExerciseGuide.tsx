import type { ReactNode } from 'react';
import type { Exercise } from '../../../shared/contract/exercises.ts';
import type { Prescription } from '../../../shared/contract/programmes.ts';
import { dosageInWords } from '../../../shared/dosage.ts';
import { stepsOf } from '../../../shared/programmes/words.ts';
import styles from './programmes.module.css';

interface Props {
  exercise: Exercise;
  prescription: Prescription;
}

/** An exercise in the words that the client reads. */
export function ExerciseGuide({ exercise, prescription }: Props): ReactNode {
  const steps = stepsOf(exercise);
  return (
    <div className={styles.guide}>
      <h3>{exercise.name}</h3>
      <div className={styles.dosage}>{dosageInWords(prescription)}</div>
      {prescription.cue && (
        <p className={styles.cue}>
          <strong>For you:</strong> {prescription.cue}
        </p>
      )}
      {steps.length > 0 && (
        <ol>
          {steps.map((step, index) => (
            <li key={index}>{step}</li>
          ))}
        </ol>
      )}
      {exercise.cautions && (
        <p className={styles.caution}>
          <strong>Take care:</strong> {exercise.cautions}
        </p>
      )}
    </div>
  );
}
