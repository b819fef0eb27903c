import type { ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import { LastNote } from '../../notes/LastNote.tsx';
import { CurrentProgramme } from '../../programmes/CurrentProgramme.tsx';
import { Section } from '../../ui/Section.tsx';
import shared from '../clients.module.css';
import { ClientRecalls } from '../recalls/ClientRecalls.tsx';
import { Timeline } from './Timeline.tsx';
import styles from './timeline.module.css';

/** What a practitioner wants at a glance comes first on a phone, and beside the timeline otherwise. */
export default function TimelineTab({ client }: { client: Client }): ReactNode {
  if (client.erasedAt) return <Timeline client={client} />;
  return (
    <div className={shared.columns}>
      <div className={styles.cards}>
        <LastNote client={client} />
        <CurrentProgramme client={client} />
        {client.note && (
          <Section title="Note for the front desk">
            <div className={styles.deskNote} tabIndex={0}>
              {client.note}
            </div>
          </Section>
        )}
        <ClientRecalls clientId={client.id} />
      </div>
      <Timeline client={client} />
    </div>
  );
}
