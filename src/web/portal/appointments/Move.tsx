import { useState, type ReactNode } from 'react';
import { useLocation, useParams } from 'wouter';
import type { OwnAppointment } from '../../../shared/contract/portal-appointments.ts';
import { useChange, useData } from '../api/hooks.ts';
import { TimePicker } from '../booking/TimePicker.tsx';
import { useSteps } from '../booking/use-steps.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Problem } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Ticket } from './Ticket.tsx';

export default function Move(): ReactNode {
  const { id } = useParams<{ id: string }>();
  return (
    <Loaded query={useData('GET portal/appointments/:id', { id })}>
      {(appointment) => <Moving {...appointment} />}
    </Loaded>
  );
}

function Moving(appointment: OwnAppointment): ReactNode {
  const { id, practitionerName } = appointment;
  const [, navigate] = useLocation();
  const { from, go } = useSteps();
  const [start, setStart] = useState<string>();
  const times = useData('GET portal/appointments/:id/times', { id, from });
  const move = useChange('POST portal/appointments/:id/move');
  const now = `It is now on ${useFormat().dateTime(appointment.start)}.`;

  if (!start) {
    return (
      <Screen title="Choose a new time" back={{ to: `/appointments/${id}`, label: 'Appointment' }}>
        <p className="muted">
          {now} These times are free with {practitionerName}.
        </p>
        <Problem error={move.error} />
        <Loaded query={times}>
          {(open) => (
            <TimePicker open={open} onPage={(date) => go({ from: date })} onPick={setStart} />
          )}
        </Loaded>
      </Screen>
    );
  }
  const outcomes = {
    onSuccess: () => navigate(`/appointments/${id}?moved`, { replace: true }),
    onError: () => setStart(undefined),
  };
  return (
    <Screen title="Move to this time?">
      <Card>
        <Ticket {...appointment} start={start} status={undefined} />
        <p className="muted">{now}</p>
      </Card>
      <Button
        look="primary"
        busy={move.isPending}
        onClick={() => move.mutate({ id, start }, outcomes)}
      >
        Yes, move it
      </Button>
      <Button onClick={() => setStart(undefined)}>Choose another time</Button>
    </Screen>
  );
}
