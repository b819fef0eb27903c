import type { ReactNode } from 'react';
import styles from './dashboard.module.css';

export interface Figure {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  /** Something should be done about it. The note says what. */
  isUrgent?: boolean;
}

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <dl className={styles.figures}>
      {figures.map(({ label, value, note, isUrgent }) => (
        <div key={label} data-urgent={isUrgent}>
          <dt>{label}</dt>
          <dd className={styles.value}>{value}</dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
}
