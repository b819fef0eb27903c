import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { calledName } from '../../../shared/names.ts';
import { useChange } from '../api/hooks.ts';
import { ChooseTime } from '../booking/ChooseTime.tsx';
import { ChooseVisit, type Visit } from '../booking/ChooseVisit.tsx';
import { Summary } from '../booking/Summary.tsx';
import { useSteps } from '../booking/use-steps.ts';
import { useVisitor } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';
import { Problem } from '../ui/Notice.tsx';
import { Screen } from '../ui/Screen.tsx';

export default function BookAnother(): ReactNode {
  return (
    <ChooseVisit back={{ to: '/appointments', label: 'Appointments' }}>
      {(visit) => <Booking visit={visit} />}
    </ChooseVisit>
  );
}

function Booking({ visit }: { visit: Visit }): ReactNode {
  const { client } = useVisitor();
  const [, navigate] = useLocation();
  const { step, to, go } = useSteps();
  const [start, setStart] = useState<string>();
  const [note, setNote] = useState('');
  const book = useChange('POST portal/appointments');
  const { service, practitioner } = visit;

  function pick(picked: string): void {
    setStart(picked);
    book.reset();
    go({ step: 'check' });
  }
  if (!step || !start)
    return <ChooseTime visit={visit} notice={<Problem error={book.error} />} onPick={pick} />;

  const submit = (): void =>
    book.mutate(
      { clientId: client.id, serviceId: service.id, practitionerId: practitioner?.id, start, note },
      {
        onSuccess: ({ id }) => navigate(`/appointments/${id}?booked`, { replace: true }),
        onError: ({ body }) => body.code === 'TIME_TAKEN' && go({ step: '' }, { replace: true }),
      },
    );
  return (
    <Screen
      title="Book this time?"
      heading={`Book this for ${calledName(client)}?`}
      back={{ to: to({ step: '' }), label: 'Times' }}
    >
      <Summary visit={visit} start={start} practitionerName={practitioner?.name} />
      <Form change={book} submitLabel="Book this time" onSubmit={submit}>
        <Field
          name="note"
          label="What is it about? (optional)"
          rows={2}
          maxLength={500}
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </Form>
    </Screen>
  );
}
