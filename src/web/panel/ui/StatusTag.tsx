import type { ReactNode } from 'react';
import styles from './ui.module.css';

export type Tone = 'neutral' | 'primary' | 'info' | 'success' | 'warning' | 'danger';

/** A state in words. The tone adds to them, and never stands alone. */
export function StatusTag({
  tone = 'neutral',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  const [text, ground] = tone === 'neutral' ? ['muted', 'sunken'] : [tone, `${tone}-soft`];
  return (
    <span
      className={styles.tag}
      style={{ color: `var(--kh-${text})`, background: `var(--kh-${ground})` }}
    >
      {children}
    </span>
  );
}
