import { Alert, Checkbox, Radio, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  DISCHARGE_REASON_NAMES,
  dischargeCase,
  type Case,
} from '../../../shared/contract/cases.ts';
import { listAppointments } from '../../../shared/contract/diary.ts';
import type { Request } from '../../../shared/contract/endpoint.ts';
import { systemClock } from '../../../shared/time.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { DateField } from '../ui/DateField.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { useFormat } from '../ui/me.ts';
import { optionsOf } from '../ui/options-of.ts';
import { useApiForm } from '../ui/use-api-form.ts';
import { useToday } from '../ui/use-today.ts';
import { afterDischarge, type FollowUp } from './after-discharge.ts';
import styles from './cases.module.css';

const RECALLS = [0, 1, 3, 6, 12].map((months) => ({
  value: months,
  label: months === 0 ? 'No' : counted(months, 'month'),
}));
const MOST_LISTED = 5;

export function DischargeDialog({ of, onClose }: { of: Case; onClose: () => void }): ReactNode {
  const state = useApiForm({
    endpoint: dischargeCase,
    initialValues: { dischargedOn: useToday(), reason: 'GOALS_MET', recallMonths: 0 },
    toRequest: (values) => ({ ...values, id: of.id }) as Request<typeof dischargeCase>,
    onDone(discharged, sent) {
      onClose();
      void afterDischarge(discharged, sent as typeof sent & FollowUp);
    },
  });
  return (
    <FormDialog state={state} title="Discharge" submitLabel="Discharge" onClose={onClose}>
      <p>{of.complaint}</p>
      <FieldRow>
        <Field name="reason" label="Reason">
          <Select virtual={false} options={optionsOf(DISCHARGE_REASON_NAMES)} />
        </Field>
        <DateField name="dischargedOn" label="Date" required />
      </FieldRow>
      <Field name="recallMonths" label="Contact them again in">
        <Radio.Group aria-label="Contact them again in" options={RECALLS} />
      </Field>
      <Remaining caseId={of.id} />
    </FormDialog>
  );
}

function Remaining({ caseId }: { caseId: string }): ReactNode {
  const [[now], format] = [useState(systemClock), useFormat()];
  const { data } = useApi(listAppointments, {
    caseId,
    from: now.toString(),
    status: ['BOOKED', 'CONFIRMED'],
    pageSize: MOST_LISTED,
  });
  if (!data) return null;
  const { items, total } = data;
  if (total === 0) return <p className="muted">Nothing more is booked on this case.</p>;

  const choice = (
    <>
      <ul className={styles.remaining}>
        {items.map(({ id, start, practitionerName }) => (
          <li key={id}>{dotted(format.dateTime(start), practitionerName)}</li>
        ))}
        {total > items.length && <li>and {total - items.length} more</li>}
      </ul>
      <Field name="cancelRemaining" valuePropName="checked" noStyle>
        <Checkbox>Cancel {total === 1 ? 'it' : 'them'}, without a fee</Checkbox>
      </Field>
    </>
  );
  const title = `Still booked on this case: ${counted(total, 'appointment')}`;
  return <Alert type="warning" title={title} description={choice} />;
}
