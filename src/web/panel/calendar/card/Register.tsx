import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Session } from '../../../../shared/contract/calendar.ts';
import { bookAppointment, type Attendee } from '../../../../shared/contract/diary.ts';
import { useAction } from '../../../lib/use-action.ts';
import { PaymentTag } from '../../appointments/AppointmentStatus.tsx';
import { ClientPicker, type PickedClient } from '../../ui/ClientPicker.tsx';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { announceBooking } from '../booking/announce-booking.ts';
import { attending } from '../diary/entries.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import styles from './card.module.css';
import { StatusButtons } from './StatusButtons.tsx';

interface Props {
  session: Session;
  onOpen: (appointmentId: string) => void;
}

/** Who is in a class, and who came. */
export function Register({ session, onOpen }: Props): ReactNode {
  const { attendees, capacity, practitionerId, serviceId, start, live } = session;
  const time = useClinicTime();
  const book = useAction(bookAppointment);
  const taken = attending(session).length;

  function add(client: PickedClient | null): void {
    if (!client) return;
    book.mutate(
      { clientId: client.id, practitionerId, serviceId, start },
      { onSuccess: (booked) => announceBooking(booked, time) },
    );
  }

  const row = (attendee: Attendee): ReactNode => (
    <li key={attendee.id}>
      <div>
        <Button type="link" className={styles.name} onClick={() => onOpen(attendee.id)}>
          {attendee.clientName}
        </Button>{' '}
        {attendee.hasAlerts && <StatusTag tone="warning">Alert</StatusTag>}{' '}
        {attendee.paymentStatus !== 'NOT_INVOICED' && <PaymentTag {...attendee} />}
      </div>
      {attendee.status === 'CANCELLED' ? (
        <StatusTag>Cancelled</StatusTag>
      ) : (
        <StatusButtons
          attendee={attendee}
          statuses={['ARRIVED', 'COMPLETED', 'NO_SHOW']}
          label={`Status of ${attendee.clientName}`}
        />
      )}
    </li>
  );

  return (
    <section aria-label="Register" className={styles.section}>
      <h2>
        Register: {taken} of {capacity}{' '}
        {taken >= capacity && <StatusTag tone="info">Full</StatusTag>}
      </h2>
      {live && taken < capacity && (
        <ClientPicker aria-label="Add a client to the class" canAdd value={null} onChange={add} />
      )}
      {attendees.length > 0 ? (
        <ul className={styles.people}>{attendees.map(row)}</ul>
      ) : (
        <span className="muted">Nobody has booked yet.</span>
      )}
    </section>
  );
}
