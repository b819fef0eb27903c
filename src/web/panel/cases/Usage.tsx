import type { ReactNode } from 'react';
import styles from './cases.module.css';

interface Props {
  name: string;
  used: number;
  booked: number;
  cap: number | null;
  show?: (amount: number) => string;
}

/** How much of a case is used, booked and left: in words, and against a cap also as a bar. */
export function Usage({ name, used, booked, cap, show = String }: Props): ReactNode {
  const left = (cap ?? 0) - used - booked;
  return (
    <div>
      <div className="muted">{cap === null ? name : `${name}, of ${show(cap)}`}</div>
      {cap !== null && (
        <div className={styles.bar} aria-hidden>
          <span className={styles.used} style={{ flexGrow: used }} />
          <span className={styles.booked} style={{ flexGrow: booked }} />
          <span style={{ flexGrow: Math.max(left, 0) }} />
        </div>
      )}
      <div>
        <strong>{show(used)}</strong> used · <strong>{show(booked)}</strong> booked
        {cap !== null && (
          <>
            {' · '}
            <strong>{show(Math.abs(left))}</strong> {left < 0 ? 'over' : 'left'}
          </>
        )}
      </div>
    </div>
  );
}
