import type { ReactNode } from 'react';
import { useMe } from '../ui/me.ts';
import styles from './banner.module.css';

export function OutboxBanner(): ReactNode {
  if (!useMe().mailGoesToOutbox) return null;
  return (
    <section aria-label="Unsent mail" className={`${styles.banner} no-print`}>
      <strong>No mail is being sent.</strong> It stays in the server’s outbox
      <span className={styles.wide}> until a mail server is set up</span>.
    </section>
  );
}
