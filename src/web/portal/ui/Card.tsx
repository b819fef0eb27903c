import type { ReactNode } from 'react';
import styles from './ui.module.css';

export function Card({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.card} aria-label={title}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
