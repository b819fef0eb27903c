import { useId, type ReactNode } from 'react';
import styles from './ui.module.css';

interface Props {
  title: string;
  /** Tells it from other sections of the same title, for a screen reader. */
  label?: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled card on a page. */
export function Section({ title, label, description, actions, children }: Props): ReactNode {
  const headingId = useId();
  return (
    <section
      className={styles.section}
      aria-label={label}
      aria-labelledby={label ? undefined : headingId}
    >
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
