import type { ReactNode } from 'react';
import { readAppointmentHistory } from '../../../../shared/contract/diary.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import styles from './card.module.css';

/** What happened to an appointment, the latest first. */
export function History({ id }: { id: string }): ReactNode {
  const format = useFormat();
  return (
    <section aria-label="History" className={styles.section}>
      <h2>History</h2>
      <Loaded query={useApi(readAppointmentHistory, { id })}>
        {({ items }) => (
          <ol className={styles.history}>
            {items.toReversed().map(({ at, actorName, description }, index) => (
              <li key={index}>
                {description}
                <small>{dotted(format.dateTime(at), actorName)}</small>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </section>
  );
}
