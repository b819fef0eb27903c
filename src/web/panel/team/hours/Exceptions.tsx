import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  removeHoursException,
  setHoursException,
  type Hours,
  type HoursException,
} from '../../../../shared/contract/schedule.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { DateInput } from '../../ui/DateInput.tsx';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useFormat } from '../../ui/me.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { spansInWords, USUAL_DAY } from './spans.ts';
import { SpansInput } from './SpansInput.tsx';

export function Exceptions({ hours: { id, exceptions } }: { hours: Hours }): ReactNode {
  const format = useFormat();
  const [edited, setEdited] = useState<Partial<HoursException>>();
  const removal = useAction(removeHoursException);
  const remove = (exception: HoursException): void =>
    removal.mutate(
      { id, date: exception.date },
      {
        onSuccess: () =>
          toastWithUndo('That date has its usual hours', () =>
            act(setHoursException, { id, ...exception }),
          ),
      },
    );

  return (
    <Section
      title="Dates with other hours"
      description="An extra Saturday, or a short day. They replace the weekly hours on that date."
      actions={<Button onClick={() => setEdited({ spans: [USUAL_DAY] })}>Add a date</Button>}
    >
      <Rows empty="None ahead.">
        {exceptions.map((exception) => {
          const date = format.date(exception.date, { dateStyle: 'full' });
          return (
            <Row key={exception.date} name={date} detail={spansInWords(exception.spans, format)}>
              <Button aria-label={`Edit ${date}`} onClick={() => setEdited(exception)}>
                Edit
              </Button>
              <Button aria-label={`Remove ${date}`} onClick={() => remove(exception)}>
                Remove
              </Button>
            </Row>
          );
        })}
      </Rows>
      {edited && (
        <FormDrawer
          title="Other hours on a date"
          endpoint={setHoursException}
          initialValues={edited}
          toRequest={(values) => ({ id, ...(values as HoursException) })}
          onClose={() => setEdited(undefined)}
        >
          <Field name="date" label="Date">
            <DateInput disabled={Boolean(edited.date)} />
          </Field>
          <Field name="spans" extra="With no hours, the date is a day off.">
            <SpansInput day="That date" />
          </Field>
        </FormDrawer>
      )}
    </Section>
  );
}
