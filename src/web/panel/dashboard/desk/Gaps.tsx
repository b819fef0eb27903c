import { Button } from 'antd';
import { Suspense, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { GAP_LIMITS, listGaps, type Gap } from '../../../../shared/contract/dashboard.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { dateAndTime } from '../../calendar/booking/placement.ts';
import { clientOf, type Proposal } from '../../calendar/booking/proposal.ts';
import { useClinicTime } from '../../calendar/diary/use-clinic-time.ts';
import { ClientLink } from '../../clients/ClientLink.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { PhoneLink } from '../../ui/PhoneLink.tsx';
import { Row } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import styles from '../dashboard.module.css';
import { BookingDialog } from '../dialogs.ts';
import { KEPT_CURRENT } from '../kept-current.ts';
import { ShortList } from '../ShortList.tsx';

const NONE_SUITS = `No free time in the next ${GAP_LIMITS.days} days suits those who are waiting.`;

export function Gaps(): ReactNode {
  const time = useClinicTime();
  const query = useApi(listGaps, {}, KEPT_CURRENT);
  const [proposal, propose] = useState<Proposal>();

  function row(gap: Gap): ReactNode {
    const { id, clientId, clientName, serviceId, practitionerId, start } = gap;
    const booking = { client: clientOf(gap), serviceId, practitionerId, waitListEntryId: id };
    const name = (
      <>
        <span className={styles.time}>{time.moment(start)}</span>
        <ClientLink id={clientId}>{clientName}</ClientLink>
      </>
    );
    const detail = (
      <span className={styles.detail}>
        {dotted(gap.practitionerName, gap.serviceName)}
        <PhoneLink phone={gap.clientPhone} />
      </span>
    );
    return (
      <Row key={id} name={name} detail={detail}>
        {gap.urgency === 'URGENT' && <StatusTag tone="danger">Urgent</StatusTag>}
        <Button
          size="small"
          aria-label={`Book: ${clientName}`}
          onClick={() => propose({ ...booking, ...dateAndTime(start, time.zone) })}
        >
          Book
        </Button>
      </Row>
    );
  }

  return (
    <Section title="Gaps to fill" actions={<Link to="/appointments/wait-list">Wait list</Link>}>
      <Loaded query={query}>
        {({ items, waiting }) => (
          <ShortList most={3} empty={waiting > 0 ? NONE_SUITS : 'Nobody is on the wait list.'}>
            {items.map(row)}
          </ShortList>
        )}
      </Loaded>
      <Suspense>
        {proposal && <BookingDialog proposal={proposal} onClose={() => propose(undefined)} />}
      </Suspense>
    </Section>
  );
}
