import type { ReactNode } from 'react';
import { DAYS_COUNTED } from '../../../shared/adherence/adherence.ts';
import { lastDays, totalsOf } from '../../../shared/adherence/totals.ts';
import type { Adherence } from '../../../shared/contract/adherence.ts';
import styles from './adherence.module.css';

export function Figures({ days, today }: Adherence): ReactNode {
  const periods = {
    'Last 7 days': totalsOf(lastDays(days, 7, today)),
    [days.length < DAYS_COUNTED ? 'Since the start' : 'Over a year']: totalsOf(days),
  };
  const counted = Object.entries(periods).filter(([, { due }]) => due > 0);
  if (counted.length === 0) return <div className="muted">No session has been due yet.</div>;
  return (
    <dl className={styles.figures}>
      {counted.map(([name, { due, done, percent }]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{percent}%</strong> {done} of {due}
          </dd>
        </div>
      ))}
    </dl>
  );
}
