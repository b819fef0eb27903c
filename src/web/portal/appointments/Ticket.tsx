import type { ReactNode } from 'react';
import type { Status } from '../../../shared/appointment-status.ts';
import type { OwnAppointment } from '../../../shared/contract/portal-appointments.ts';
import { useFormat } from '../ui/context.ts';
import styles from './ticket.module.css';

const STATUS_WORDS: Partial<Record<Status, string>> = {
  CONFIRMED: 'Confirmed',
  CANCELLED: 'Cancelled',
  NO_SHOW: 'Missed',
};

type Props = Pick<OwnAppointment, 'start' | 'serviceName' | 'mode'> &
  Partial<Pick<OwnAppointment, 'practitionerName' | 'status'>>;

/** When, what and with whom, beside a calendar leaf. */
export function Ticket({ start, serviceName, practitionerName, mode, status }: Props): ReactNode {
  const format = useFormat();
  return (
    <div className={styles.ticket} data-status={status}>
      <div className={styles.leaf} aria-hidden>
        {format.date(start, { month: 'short' })}
        <b>{format.date(start, { day: 'numeric' })}</b>
      </div>
      <div className={styles.lines}>
        <strong>{format.dateTime(start)}</strong>
        <span>
          {serviceName}
          {practitionerName && ` with ${practitionerName}`}
          {mode === 'VIDEO' && ', by video'}
        </span>
        {status && <span className={styles.status}>{STATUS_WORDS[status]}</span>}
      </div>
    </div>
  );
}
