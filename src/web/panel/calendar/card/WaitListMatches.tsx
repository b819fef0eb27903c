import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Appointment } from '../../../../shared/contract/diary.ts';
import { matchWaitList, type WaitListMatch } from '../../../../shared/contract/wait-list.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { OfferedTag } from '../../appointments/OfferedTag.tsx';
import { UrgencyTag } from '../../appointments/UrgencyTag.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { dateAndTime } from '../booking/placement.ts';
import { clientOf, type Proposal } from '../booking/proposal.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import styles from './card.module.css';
import { PhoneLink } from '../../ui/PhoneLink.tsx';

interface Props {
  freed: Appointment;
  onBook: (proposal: Proposal) => void;
}

/** Who on the wait list fits the time that a cancellation has freed. */
export function WaitListMatches({ freed, onBook }: Props): ReactNode {
  const { practitionerId, start, end, roomId } = freed;
  const time = useClinicTime();
  const matches = useApi(matchWaitList, { practitionerId, start, end });

  const offer = (match: WaitListMatch): void =>
    onBook({
      client: clientOf(match),
      serviceId: match.serviceId,
      waitListEntryId: match.id,
      practitionerId,
      roomId: roomId ?? '',
      ...dateAndTime(match.start, time.zone),
    });

  const row = (match: WaitListMatch): ReactNode => (
    <li key={match.id}>
      <div style={{ flex: 1 }}>
        <strong>{match.clientName}</strong> <UrgencyTag urgency={match.urgency} />{' '}
        <OfferedTag entryId={match.id} />
        <small>{dotted(match.serviceName, time.hours(match), match.note)}</small>
        <PhoneLink phone={match.clientPhone} />
      </div>
      <Button aria-label={`Book ${match.clientName}`} onClick={() => offer(match)}>
        Book
      </Button>
    </li>
  );

  return (
    <section aria-label="Wait list" className={styles.section}>
      <h2>Waiting for a time like this</h2>
      <Loaded query={matches}>
        {({ items }) =>
          items.length > 0 ? (
            <ul className={styles.people}>{items.map(row)}</ul>
          ) : (
            <span className="muted">Nobody on the wait list fits this time.</span>
          )
        }
      </Loaded>
    </section>
  );
}
