import { Radio } from 'antd';
import type { ReactNode } from 'react';
import {
  createTimeOff,
  TIME_OFF_KINDS,
  TIME_OFF_NAMES,
  updateTimeOff,
  type TimeOff,
} from '../../../../shared/contract/schedule.ts';
import { fromDaysOff, toDaysOff, type DaysOff } from '../../../lib/time-off-days.ts';
import { isTime, NOT_A_TIME } from '../../../lib/typed-time.ts';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useMe } from '../../ui/me.ts';
import { mustBe } from '../../ui/must-be.ts';
import { ClockInput } from './ClockInput.tsx';

const KINDS = TIME_OFF_KINDS.map((value) => ({ value, label: TIME_OFF_NAMES[value] }));

const TIME_OR_EMPTY = mustBe(isTime, NOT_A_TIME);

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
      initialValues={
        timeOff ? { kind: timeOff.kind, ...toDaysOff(timeOff, timeZone) } : { kind: 'LEAVE' }
      }
      toRequest={(values) => ({
        ...(timeOff && { id: timeOff.id, version: timeOff.version }),
        practitionerId,
        kind: values.kind as TimeOff['kind'],
        ...fromDaysOff(values as DaysOff, timeZone),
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
