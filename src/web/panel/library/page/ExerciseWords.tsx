import { Alert } from 'antd';
import { Fragment, type ReactNode } from 'react';
import type { Exercise } from '../../../../shared/contract/exercises.ts';
import { dosageInWords } from '../../../../shared/dosage.ts';
import {
  BODY_REGION_NAMES,
  DIFFICULTY_NAMES,
  EQUIPMENT_NAMES,
  GOAL_NAMES,
} from '../../../../shared/exercise-terms.ts';
import { useFormat } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import styles from '../library.module.css';

export function ExerciseWords({ exercise }: { exercise: Exercise }): ReactNode {
  const { instructions, cautions, bodyRegion, difficulty, uploaderName } = exercise;
  const format = useFormat();
  const steps = instructions?.split('\n').filter((line) => line.trim()) ?? [];
  const facts = {
    'Usual dosage': dosageInWords(exercise.dosage),
    'Body region': bodyRegion && BODY_REGION_NAMES[bodyRegion],
    Equipment: exercise.equipment.map((code) => EQUIPMENT_NAMES[code]).join(', ') || 'None',
    Goals: exercise.goals.map((code) => GOAL_NAMES[code]).join(', '),
    Difficulty: difficulty && DIFFICULTY_NAMES[difficulty],
    Added: uploaderName
      ? `${format.date(exercise.createdAt)} by ${uploaderName}`
      : 'Came with Kinehub',
  };

  return (
    <>
      <Section title="How to do it">
        {steps.length === 0 && (
          <span className="muted">No instructions yet. Add them under Edit.</span>
        )}
        {steps.length > 0 && (
          <ol className={styles.steps}>
            {steps.map((step, index) => (
              <li key={index}>{step.replace(/^\s*\d+[.)]\s+/, '')}</li>
            ))}
          </ol>
        )}
        {cautions && (
          <Alert
            role="note"
            type="warning"
            showIcon
            title={cautions}
            style={{ marginTop: 16, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}
          />
        )}
      </Section>
      <Section title="Details">
        <dl className={styles.facts}>
          {Object.entries(facts)
            .filter(([, value]) => value)
            .map(([term, value]) => (
              <Fragment key={term}>
                <dt>{term}</dt>
                <dd>{value}</dd>
              </Fragment>
            ))}
        </dl>
      </Section>
    </>
  );
}
