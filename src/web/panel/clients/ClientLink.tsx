import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './clients.module.css';

export function ClientLink({ id, children }: { id: string; children: string }): ReactNode {
  return (
    <Link to={`/clients/${id}`} className={styles.name}>
      {children}
    </Link>
  );
}
