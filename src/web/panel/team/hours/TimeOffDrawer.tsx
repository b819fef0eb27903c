import { Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  createTimeOff,
  TIME_OFF_KINDS,
  TIME_OFF_NAMES,
  updateTimeOff,
  type TimeOff,
} from '../../../../shared/contract/schedule.ts';
import { isTime } from '../../calendar/forms/TimeInput.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useMe } from '../../ui/me.ts';
import { ClockInput, NOT_A_TIME } from './ClockInput.tsx';
import { fromValues, toValues, type TimeOffValues } from './time-off-values.ts';

const KINDS = TIME_OFF_KINDS.map((value) => ({ value, label: TIME_OFF_NAMES[value] }));

const TIME_OR_EMPTY = {
  validator: (_rule: unknown, value: unknown): Promise<void> =>
    !value || isTime(value) ? Promise.resolve() : Promise.reject(new Error(NOT_A_TIME)),
};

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
        <Field name="from" label="From" rules={[TIME_OR_EMPTY]} extra="Empty for the whole day.">
          <ClockInput />
        </Field>
      </FieldRow>
      <FieldRow>
        <DateField name="lastDay" label="Last day" extra="Empty for one day." />
        <Field name="until" label="Until" rules={[TIME_OR_EMPTY]} extra="Empty for the whole day.">
          <ClockInput isEnd />
        </Field>
      </FieldRow>
      <p className="muted">
        Appointments already in this time stay booked, for the front desk to move.
      </p>
    </FormDrawer>
  );
}
