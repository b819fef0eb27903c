import type { ReactNode } from 'react';
import { Ticket } from '../appointments/Ticket.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useClinic } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';
import { Notice, Problem } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';
import { ChooseTime } from './ChooseTime.tsx';
import { ChooseVisit, type Visit } from './ChooseVisit.tsx';
import { DetailsFields } from './DetailsFields.tsx';
import { Summary } from './Summary.tsx';
import { usePublicBooking } from './use-public-booking.ts';
import { useSteps } from './use-steps.ts';

export default function PublicBooking(): ReactNode {
  const booking = usePublicBooking();
  const signIn = (
    <LinkButton look="quiet" to={`/appointments?clinic=${useClinic().id}`}>
      Already use our portal? Sign in
    </LinkButton>
  );
  return (
    <ChooseVisit belowServices={signIn}>
      {(visit) => <Step visit={visit} booking={booking} />}
    </ChooseVisit>
  );
}

interface Props {
  visit: Visit;
  booking: ReturnType<typeof usePublicBooking>;
}

function Step({ visit, booking }: Props): ReactNode {
  const { step, to } = useSteps();
  const { details, held, hold, ask, confirm } = booking;
  if (step === 'booked' && confirm.data)
    return <Booked visit={visit} email={details.email} {...confirm.data} />;

  if (!step || held?.serviceId !== visit.service.id) {
    const taken = booking.wasTaken && (
      <Notice tone="warning">
        Sorry, that time has just been taken, so nothing is booked yet. Please choose another. Your
        details are kept.
      </Notice>
    );
    return (
      <ChooseTime
        visit={visit}
        holdId={held?.hold?.id}
        busy={hold.isPending}
        notice={hold.error ? <Problem error={hold.error} /> : taken}
        onPick={(start) => booking.pick(visit, start)}
      />
    );
  }

  const summary = <Summary visit={visit} heldUntil={held.hold?.until} {...held} />;
  if (step !== 'code') {
    return (
      <Screen title="Your details" back={{ to: to({ step: '' }), label: 'Times' }}>
        {summary}
        <Form change={ask} submitLabel="Mail me a code" onSubmit={() => booking.askForCode(false)}>
          <DetailsFields details={details} onChange={booking.setDetails} />
        </Form>
      </Screen>
    );
  }
  return (
    <Screen title="Enter your code" back={{ to: to({ step: 'details' }), label: 'Your details' }}>
      {summary}
      <Form change={confirm} submitLabel="Book this time" onSubmit={() => booking.book(held)}>
        <Field
          name="code"
          label="Code"
          hint={`We have mailed six digits to ${details.email}.`}
          inputMode="numeric"
          autoComplete="one-time-code"
          value={booking.code}
          onChange={({ target }) => booking.setCode(target.value)}
          autoFocus
          required
        />
      </Form>
      <Problem error={ask.error} />
      <Button look="quiet" busy={ask.isPending} onClick={() => booking.askForCode(true)}>
        Mail me a new code
      </Button>
    </Screen>
  );
}

interface BookedProps {
  visit: Visit;
  email: string;
  start: string;
  practitionerName: string;
}

function Booked({ visit: { service }, email, ...chosen }: BookedProps): ReactNode {
  const { id, address } = useClinic();
  return (
    <Screen title="You are booked">
      <Card>
        <Ticket {...chosen} serviceName={service.name} mode={service.mode} />
        {service.mode === 'IN_PERSON' && <p className="muted">{address?.replaceAll('\n', ', ')}</p>}
      </Card>
      <Notice tone="success">A confirmation is on its way to {email}.</Notice>
      <LinkButton to={`/book?clinic=${id}`}>Book another appointment</LinkButton>
    </Screen>
  );
}
