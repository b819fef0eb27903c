import { Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  createTimeOff,
  TIME_OFF_KINDS,
  TIME_OFF_NAMES,
  updateTimeOff,
  type TimeOff,
} from '../../../../shared/contract/schedule.ts';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useMe } from '../../ui/me.ts';
import { fromValues, toValues, type TimeOffValues } from './time-off-values.ts';

const KINDS = TIME_OFF_KINDS.map((value) => ({ value, label: TIME_OFF_NAMES[value] }));

interface Props {
  practitionerId: string;
  /** To edit; without it, the drawer adds. */
  timeOff?: TimeOff;
  onClose: () => void;
}

export function TimeOffDrawer({ practitionerId, timeOff, onClose }: Props): ReactNode {
  const { timeZone } = useMe().clinic;
  return (
    <FormDrawer
      title="Time off"
      endpoint={timeOff ? updateTimeOff : createTimeOff}
      initialValues={timeOff ? toValues(timeOff, timeZone) : { kind: 'LEAVE' }}
      toRequest={(values) => ({
        ...(timeOff && { id: timeOff.id, version: timeOff.version }),
        practitionerId,
        ...fromValues(values as TimeOffValues, timeZone),
      })}
      onClose={onClose}
    >
      <Field name="kind" label="Kind">
        <Radio.Group options={KINDS} />
      </Field>
      <FieldRow>
        <DateField name="firstDay" label="First day" required />
        <Field name="from" label="From" extra="Empty for the whole day.">
          <Input type="time" />
        </Field>
      </FieldRow>
      <FieldRow>
        <DateField name="lastDay" label="Last day" extra="Empty for one day." />
        <Field name="until" label="Until" extra="Empty for the whole day.">
          <Input type="time" />
        </Field>
      </FieldRow>
      <p className="muted">
        Appointments already in this time stay booked, for the front desk to move.
      </p>
    </FormDrawer>
  );
}
