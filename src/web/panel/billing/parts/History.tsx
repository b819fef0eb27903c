import type { ReactNode } from 'react';
import { dotted } from '../../../../shared/words.ts';
import { useFormat } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import styles from '../billing.module.css';

export interface Happening {
  date: string;
  what: ReactNode;
  detail?: string | null;
}

/** Takes them oldest first, and shows the latest on top. */
export function History({ happenings }: { happenings: Happening[] }): ReactNode {
  const format = useFormat();
  return (
    <Section title="History">
      <ol className={styles.history}>
        {happenings.toReversed().map(({ date, what, detail }, index) => (
          <li key={index}>
            {what}
            <small>{dotted(format.date(date), detail)}</small>
          </li>
        ))}
      </ol>
    </Section>
  );
}
