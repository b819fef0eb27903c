import type { ReactNode } from 'react';
import type { Load } from '../diary/entries.ts';
import styles from './views.module.css';

function percentBooked({ available, free }: Load): number {
  return available === 0 ? 0 : Math.round((1 - free / available) * 100);
}

/** How much of the working time is booked. */
export function LoadBar({ load }: { load: Load }): ReactNode {
  const percent = percentBooked(load);
  const words = `${percent}% booked`;
  return (
    load.available > 0 && (
      <span className={styles.load} role="img" aria-label={words} title={words}>
        <span style={{ width: `${percent}%` }} />
      </span>
    )
  );
}
