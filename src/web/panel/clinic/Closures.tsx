import { Button, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  addClosedDays,
  listClosedDays,
  removeClosedDays,
  type ClosedDays,
} from '../../../shared/contract/schedule.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { DateField } from '../ui/DateField.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Row, Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { useToday } from '../ui/use-today.ts';

export function Closures(): ReactNode {
  const format = useFormat();
  const query = useApi(listClosedDays, { from: useToday(), pageSize: LIMITS.pageSize });
  const [isAdding, setAdding] = useState(false);
  const removal = useAction(removeClosedDays);
  const remove = ({ id, ...closed }: ClosedDays): void =>
    removal.mutate(
      { id },
      { onSuccess: () => toastWithUndo('Closed days removed', () => act(addClosedDays, closed)) },
    );
  const days = ({ firstDay, lastDay }: ClosedDays): string =>
    [...new Set([firstDay, lastDay])].map((day) => format.date(day)).join(' – ');

  return (
    <Section
      title="Closed days"
      description="No free slots are offered on them, for anyone."
      actions={<Button onClick={() => setAdding(true)}>Add closed days</Button>}
    >
      <Loaded query={query}>
        {({ items }) => (
          <Rows empty="None ahead. Add the public holidays on which you close.">
            {items.map((closed) => (
              <Row key={closed.id} name={closed.name} detail={days(closed)}>
                <Button aria-label={`Remove ${closed.name}`} onClick={() => remove(closed)}>
                  Remove
                </Button>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {isAdding && (
        <FormDrawer title="Closed days" endpoint={addClosedDays} onClose={() => setAdding(false)}>
          <Field name="name" label="Occasion">
            <Input autoComplete="off" autoFocus />
          </Field>
          <FieldRow>
            <DateField name="firstDay" label="First day" />
            <DateField name="lastDay" label="Last day" extra="Empty for one day." />
          </FieldRow>
          <p className="muted">
            Appointments already on these days stay booked, for the front desk to move.
          </p>
        </FormDrawer>
      )}
    </Section>
  );
}
