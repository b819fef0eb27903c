import type { ReactNode } from 'react';
import { useLocation, useParams } from 'wouter';
import { useChange, useData } from '../api/hooks.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { Field, Form } from '../ui/Form.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Ticket } from './Ticket.tsx';

/** It asks first and has no Undo, since the time is offered to others at once. */
export default function Cancel(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const [, navigate] = useLocation();
  const cancel = useChange('POST portal/appointments/:id/cancel');
  const onSuccess = (): void => navigate(`/appointments/${id}?cancelled`, { replace: true });
  return (
    <Screen title="Cancel this appointment?">
      <Loaded query={useData('GET portal/appointments/:id', { id })}>
        {(appointment) => (
          <Card>
            <Ticket {...appointment} />
          </Card>
        )}
      </Loaded>
      <Form
        change={cancel}
        submitLabel="Yes, cancel it"
        onSubmit={({ reason }) => cancel.mutate({ id, reason }, { onSuccess })}
      >
        <Field name="reason" label="Reason (optional)" rows={2} maxLength={500} />
      </Form>
      <LinkButton to={`/appointments/${id}`}>No, keep it</LinkButton>
    </Screen>
  );
}
