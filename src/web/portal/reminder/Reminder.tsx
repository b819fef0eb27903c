import type { ReactNode } from 'react';
import { useParams } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import type { LinkedAppointment } from '../../../shared/contract/reminder-links.ts';
import { useData } from '../api/hooks.ts';
import { Ticket } from '../appointments/Ticket.tsx';
import { Contact } from '../booking/Contact.tsx';
import { Card } from '../ui/Card.tsx';
import { useClinic } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Answer, Cancel } from './Answer.tsx';
import { Cancelled } from './Cancelled.tsx';

/** The appointment behind a mailed link. Opening it changes nothing, since mail scanners do that. */
export default function Reminder(): ReactNode {
  const token = useLocationProperty(() => location.hash.slice(1));
  const query = useData('POST portal/reminder', { token });
  if (query.error?.body.code === 'LINK_ENDED') {
    return (
      <Screen title="This link no longer works">
        <p>
          Its appointment is over, or the link is not whole. If in doubt, please <Contact />.
        </p>
      </Screen>
    );
  }
  return (
    <Loaded query={query}>
      {(appointment) => <Appointment key={token} {...{ token, appointment }} />}
    </Loaded>
  );
}

function Appointment(props: { token: string; appointment: LinkedAppointment }): ReactNode {
  const { firstName, status, mode, isAhead, changeableUntil } = props.appointment;
  const { address } = useClinic();
  const isCancelling = useParams().step === 'cancel' && changeableUntil !== null;
  return (
    <Screen title={isCancelling ? 'Cancel this appointment?' : 'Your appointment'}>
      <Card title={`For ${firstName}`}>
        <Ticket {...props.appointment} />
        {mode === 'IN_PERSON' && isAhead && (
          <p className="muted">{address?.replaceAll('\n', ', ')}</p>
        )}
      </Card>
      {status === 'CANCELLED' && <Cancelled />}
      {isCancelling ? <Cancel {...props} /> : isAhead && <Answer {...props} />}
    </Screen>
  );
}
