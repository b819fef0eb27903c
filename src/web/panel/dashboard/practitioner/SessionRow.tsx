import { WarningFilled } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import { callPath, hasCall } from '../../../../shared/calls.ts';
import type { Session } from '../../../../shared/contract/calendar.ts';
import { listWaitingClients } from '../../../../shared/contract/calls.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { STATUS_TONES } from '../../appointments/status-tones.ts';
import { attending, soleAttendee } from '../../calendar/diary/entries.ts';
import { useInstant } from '../../calendar/diary/use-clinic-time.ts';
import { ClientLink } from '../../clients/ClientLink.tsx';
import { useFormat } from '../../ui/me.ts';
import { RowButton } from '../../ui/RowButton.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { SmallLink } from '../SmallLink.tsx';
import { minutesBetween } from '../time-words.ts';
import { isOver } from './is-over.ts';
import styles from './today.module.css';

const JOIN_SHOWN_MINUTES = 12 * 60;

export function SessionRow({
  session,
  onOpen,
}: {
  session: Session;
  onOpen: () => void;
}): ReactNode {
  const { start, serviceName, roomName, colour, capacity } = session;
  const [now, format] = [useInstant(), useFormat()];
  const attendee = soleAttendee(session);
  const isAhead = !isOver(session, now);
  const canJoin = isAhead && hasCall(session) && minutesBetween(now, start) < JOIN_SHOWN_MINUTES;
  const waiting = useApi(listWaitingClients, canJoin ? {} : null, { quiet: true }).data?.items;
  const isWaiting = canJoin && waiting?.some((one) => one.appointmentId === attendee?.id);
  const detail = attendee ? serviceName : `${attending(session).length} of ${capacity} places`;

  return (
    <li className={styles.session} data-now={isAhead && minutesBetween(now, start) <= 0}>
      <RowButton onClick={onOpen}>
        {format.time(start)}
        <span className="visually-hidden">, open the appointment</span>
      </RowButton>
      <div className={styles.what} style={{ borderColor: colour }}>
        {attendee ? (
          <ClientLink id={attendee.clientId}>{attendee.clientName}</ClientLink>
        ) : (
          <RowButton onClick={onOpen}>{serviceName}</RowButton>
        )}
        {attendee?.hasAlerts && (
          <WarningFilled className={styles.alert} aria-label="Has a medical alert" />
        )}
        <div className="muted">{dotted(detail, isWaiting ? 'In the waiting room' : roomName)}</div>
      </div>
      {attendee && canJoin && (
        <SmallLink to={callPath(attendee.id)} about={attendee.clientName} isPrimary={isWaiting}>
          Join
        </SmallLink>
      )}
      {attendee && !canJoin && attendee.status !== 'BOOKED' && (
        <StatusTag tone={STATUS_TONES[attendee.status]}>{STATUS_NAMES[attendee.status]}</StatusTag>
      )}
    </li>
  );
}
