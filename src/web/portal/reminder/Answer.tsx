import type { ReactNode } from 'react';
import type { LinkedAppointment } from '../../../shared/contract/reminder-links.ts';
import { useChange } from '../api/hooks.ts';
import { Contact } from '../booking/Contact.tsx';
import { Button, LinkButton } from '../ui/Button.tsx';
import { useFormat } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';
import { Notice, Problem } from '../ui/Notice.tsx';

interface Props {
  token: string;
  appointment: LinkedAppointment;
}

export function Answer({ token, appointment }: Props): ReactNode {
  const { status, isClass, changeableUntil } = appointment;
  const confirm = useChange('POST portal/reminder/confirm');
  const format = useFormat();
  return (
    <>
      <Problem error={confirm.error} />
      {status === 'CONFIRMED' ? (
        <Notice tone="success">Thank you. We are expecting you.</Notice>
      ) : (
        <Button look="primary" busy={confirm.isPending} onClick={() => confirm.mutate({ token })}>
          Confirm that I am coming
        </Button>
      )}
      {changeableUntil ? (
        <>
          <LinkButton look="danger" to={`/reminder/cancel#${token}`}>
            {isClass ? 'Cancel my place' : 'Cancel appointment'}
          </LinkButton>
          <p className="muted">You can cancel here until {format.dateTime(changeableUntil)}.</p>
        </>
      ) : (
        <Notice tone="warning">
          It is too near the time to cancel here. If you cannot come, please <Contact />.
        </Notice>
      )}
    </>
  );
}

/** It asks first and has no Undo, since the time is offered to others at once. */
export function Cancel({ token }: Props): ReactNode {
  const cancel = useChange('POST portal/reminder/cancel');
  return (
    <>
      <Form
        change={cancel}
        submitLabel="Yes, cancel it"
        onSubmit={({ reason }) => cancel.mutate({ token, reason })}
      >
        <Field name="reason" label="Reason (optional)" rows={2} maxLength={500} />
      </Form>
      <LinkButton to={`/reminder#${token}`}>No, keep it</LinkButton>
    </>
  );
}
