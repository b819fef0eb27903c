import type { ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './account.module.css';

interface LinkRow {
  to: string;
  label: string;
  detail?: string | false;
}

export function LinkRows({ rows }: { rows: LinkRow[] }): ReactNode {
  return (
    <ul className={styles.rows}>
      {rows.map(({ to, label, detail }) => (
        <li key={to}>
          <Link to={to} className={styles.link}>
            <span>
              <strong>{label}</strong> {detail && <small>{detail}</small>}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
