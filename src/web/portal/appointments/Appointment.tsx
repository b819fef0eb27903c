import type { ReactNode } from 'react';
import { useParams, useSearch } from 'wouter';
import type { OwnAppointment } from '../../../shared/contract/portal-appointments.ts';
import { useData, useDownload } from '../api/hooks.ts';
import { Contact } from '../booking/Contact.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useClinic, useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Notice, Problem } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';
import { CallButton } from './CallButton.tsx';
import { ConfirmButton } from './ConfirmButton.tsx';
import { Ticket } from './Ticket.tsx';

/** By the query that the screen before this one leaves in the address. */
const DONE = new Map([
  ['booked', 'You are booked. A confirmation is on its way by e-mail.'],
  ['moved', 'Your appointment is moved.'],
  ['cancelled', 'Your appointment is cancelled.'],
]);

export default function Appointment(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const done = DONE.get(useSearch());
  const { address } = useClinic();
  const format = useFormat();
  return (
    <Screen title="Your appointment" back={{ to: '/appointments', label: 'Appointments' }}>
      {done && <Notice tone="success">{done}</Notice>}
      <Loaded query={useData('GET portal/appointments/:id', { id })}>
        {(appointment) => (
          <>
            <Card>
              <Ticket {...appointment} />
              <p className="muted">Ends at {format.time(appointment.end)}</p>
              {appointment.mode === 'IN_PERSON' && (
                <p className="muted">{address?.replaceAll('\n', ', ')}</p>
              )}
            </Card>
            <CallButton {...appointment} />
            {appointment.isAhead && <Actions {...appointment} />}
          </>
        )}
      </Loaded>
    </Screen>
  );
}

function Actions(appointment: OwnAppointment): ReactNode {
  const { id, isClass, changeableUntil } = appointment;
  const format = useFormat();
  const download = useDownload('GET portal/appointments/:id/calendar');
  return (
    <>
      <ConfirmButton {...appointment} />
      <Problem error={download.error} />
      <Button busy={download.isPending} onClick={() => download.mutate({ id })}>
        Add to my calendar
      </Button>
      {changeableUntil ? (
        <>
          {!isClass && (
            <LinkButton to={`/appointments/${id}/move`}>Move to another time</LinkButton>
          )}
          <LinkButton look="danger" to={`/appointments/${id}/cancel`}>
            {isClass ? 'Cancel my place' : 'Cancel appointment'}
          </LinkButton>
          <p className="muted">You can change it here until {format.dateTime(changeableUntil)}.</p>
        </>
      ) : (
        <Notice tone="warning">
          It is too near the time to move or cancel here. Please <Contact />.
        </Notice>
      )}
    </>
  );
}
