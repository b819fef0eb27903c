import type { ReactNode } from 'react';
import type { Report } from '../../../../shared/contract/reports.ts';
import { useTimes } from '../use-times.ts';
import styles from './charts.module.css';

interface Props {
  report: Report;
  /** The marks of this range and of the one before, which differ in shape as well as colour. */
  now: 'bar' | 'line';
  before?: 'dashes' | 'tick';
}

export function Legend({ report, now, before }: Props): ReactNode {
  const times = useTimes(report);
  return (
    <div className={styles.legend}>
      <span>
        <i data-mark={now} /> {times.now}
      </span>
      {before && (
        <span>
          <i data-mark={before} /> {times.before}
        </span>
      )}
    </div>
  );
}
