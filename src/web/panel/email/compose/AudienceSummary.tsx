import type { ReactNode } from 'react';
import type { Audience } from '../../../../shared/contract/group-mail.ts';
import { LEFT_OUT_REASONS } from '../../../../shared/mail-kinds.ts';
import { counted } from '../../../../shared/words.ts';
import { Loaded, type Loading } from '../../ui/Loaded.tsx';
import styles from '../email.module.css';

/** How many of a group get the mail, and who does not and why. */
export function AudienceSummary({ query }: { query: Loading<Audience> }): ReactNode {
  return (
    <Loaded query={query}>
      {({ count, leftOut }) => (
        <div className={styles.audience}>
          <div role="status">
            <strong>{count === 0 ? 'Nobody' : counted(count, 'client')} will get this.</strong>{' '}
            {leftOut.length > 0 && 'Left out:'}
          </div>
          {leftOut.map(({ reason, count, clients }) => (
            <details key={reason}>
              <summary>
                {LEFT_OUT_REASONS[reason]} ({count})
              </summary>
              <p className="muted">
                {clients.map(({ name }) => name).join(', ')}
                {count > clients.length && ` and ${count - clients.length} more`}
              </p>
            </details>
          ))}
        </div>
      )}
    </Loaded>
  );
}
