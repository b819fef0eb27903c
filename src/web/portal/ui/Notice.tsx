import type { ReactNode } from 'react';
import type { ApiError } from '../../../shared/errors.ts';
import { NO_ANSWER } from '../../lib/transport.ts';
import styles from './ui.module.css';

type Tone = 'info' | 'success' | 'warning' | 'danger';

export function Notice({
  tone = 'info',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <div
      className={styles.notice}
      role={tone === 'danger' ? 'alert' : 'status'}
      style={{ color: `var(--kh-${tone})`, background: `var(--kh-${tone}-soft)` }}
    >
      {children}
    </div>
  );
}

/** A refusal in the server's words, or nothing. */
export function Problem({ error }: { error: ApiError | null }): ReactNode {
  if (!error) return null;
  const isOffline = error.body.statusCode === NO_ANSWER;
  return (
    <Notice tone="danger">
      {isOffline
        ? 'The clinic cannot be reached. Check your connection, and try again.'
        : error.message}
    </Notice>
  );
}
