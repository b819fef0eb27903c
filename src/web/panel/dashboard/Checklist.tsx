import { CheckOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { Section } from '../ui/Section.tsx';
import styles from './dashboard.module.css';

export interface Step {
  title: string;
  isDone: boolean;
  /** These two are shown until it is done. */
  how: ReactNode;
  actions?: ReactNode;
}

export function Checklist({ title, steps }: { title: string; steps: Step[] }): ReactNode {
  const done = steps.filter(({ isDone }) => isDone).length;
  const progress = (
    <span className="muted">
      {done} of {steps.length} done
    </span>
  );
  return (
    <Section title={title} actions={progress}>
      <ol className={styles.steps}>
        {steps.map(({ title: step, isDone, how, actions }, index) => (
          <li key={step} data-done={isDone}>
            <span className={styles.tick} aria-hidden>
              {isDone ? <CheckOutlined /> : index + 1}
            </span>
            <div>
              <strong>{step}</strong>
              {isDone ? (
                <span className="visually-hidden">: done</span>
              ) : (
                <div className="muted">{how}</div>
              )}
            </div>
            {!isDone && actions && <div className={styles.actions}>{actions}</div>}
          </li>
        ))}
      </ol>
    </Section>
  );
}
