import type { ReactNode } from 'react';
import styles from './inbox.module.css';

export function UnreadCount({ count }: { count: number }): ReactNode {
  if (count <= 0) return null;
  return (
    <span className={styles.count}>
      {count}
      <span className="visually-hidden"> unread</span>
    </span>
  );
}
