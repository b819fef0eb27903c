import { useId, type ReactNode } from 'react';
import styles from './ui.module.css';

interface Props {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled card on a page. */
export function Section({ title, description, actions, children }: Props): ReactNode {
  const headingId = useId();
  return (
    <section className={styles.section} aria-labelledby={headingId}>
      <div className={styles.sectionHeader}>
        <div>
          <h2 id={headingId}>{title}</h2>
          {description && <div className={styles.subtitle}>{description}</div>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
