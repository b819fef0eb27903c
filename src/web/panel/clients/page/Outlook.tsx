import { CalendarOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { listCases } from '../../../../shared/contract/cases.ts';
import type { Client } from '../../../../shared/contract/clients.ts';
import { isoInstant, systemClock } from '../../../../shared/time.ts';
import { counted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { AppointmentCard } from '../../calendar/card/AppointmentCard.tsx';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useToday } from '../../ui/use-today.ts';
import { useUpcoming } from './use-upcoming.ts';

const FEW_SESSIONS = 1;

export function NextAppointment({ client }: { client: Client }): ReactNode {
  const format = useFormat();
  const upcoming = useUpcoming(client.id);
  const [openedId, setOpenedId] = useState<string>();
  const [opened] = useState(() => isoInstant(systemClock()));
  const next = upcoming?.items[0];
  return (
    <>
      {upcoming && !next && <span className="muted">No next appointment</span>}
      {next && (
        <RowButton onClick={() => setOpenedId(next.id)}>
          <CalendarOutlined aria-hidden /> {next.start <= opened ? 'Now' : 'Next'}:{' '}
          {format.date(next.start, { weekday: 'short', day: 'numeric', month: 'short' })},{' '}
          {format.time(next.start)}
        </RowButton>
      )}
      {openedId && <AppointmentCard id={openedId} onClose={() => setOpenedId(undefined)} />}
    </>
  );
}

/** For each open case that has a cap, or has run out of time. */
export function SessionsLeft({ client }: { client: Client }): ReactNode {
  const today = useToday();
  const open =
    useApi(listCases, { id: client.id }).data?.items.filter(({ dischargedOn }) => !dischargedOn) ??
    [];
  return open.map(({ id, complaint, sessionsLeft, sessionCap, expiresOn }) => {
    const hasExpired = expiresOn !== null && expiresOn < today;
    if (sessionsLeft === null && !hasExpired) return null;
    const words = hasExpired
      ? 'Case expired'
      : `${sessionsLeft} of ${counted(sessionCap!, 'session')} left to book`;
    return (
      <Link key={id} to={`?tab=cases&case=${id}`} title={complaint} style={{ paddingBlock: 1 }}>
        <StatusTag tone={hasExpired || sessionsLeft! <= FEW_SESSIONS ? 'warning' : 'info'}>
          {words}
        </StatusTag>
      </Link>
    );
  });
}
