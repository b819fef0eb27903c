import type { ReactNode } from 'react';
import styles from './account.module.css';

interface Props {
  name: ReactNode;
  detail: ReactNode;
  /** What can be done about it, or its state. */
  children?: ReactNode;
}

export function Row({ name, detail, children }: Props): ReactNode {
  return (
    <div className={styles.row}>
      <div>
        <div className={styles.name}>{name}</div>
        <div className="muted">{detail}</div>
      </div>
      {children}
    </div>
  );
}
