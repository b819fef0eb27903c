import { Checkbox, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { fullName } from '../../../../shared/names.ts';
import { isTime, NOT_A_TIME } from '../../../lib/typed-time.ts';
import { Field } from '../../ui/Field.tsx';
import { mustBe } from '../../ui/must-be.ts';
import { TimeInput } from '../../ui/TimeInput.tsx';
import { useWeekdays } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';

interface Named {
  name: string;
  label: string;
}

export function TimeField(field: Named): ReactNode {
  return (
    <Field {...field} required rules={[mustBe(isTime, NOT_A_TIME)]}>
      <TimeInput />
    </Field>
  );
}

/** Someone deactivated is listed only while they are the `current` choice. */
export function PractitionerField(props: { resources: Resources; current?: string }): ReactNode {
  const options = props.resources.practitioners
    .filter(({ id, active }) => active || id === props.current)
    .map((practitioner) => ({ value: practitioner.id, label: fullName(practitioner) }));
  return (
    <Field name="practitionerId" label="Practitioner" required>
      <Select options={options} showSearch={{ optionFilterProp: 'label' }} virtual={false} />
    </Field>
  );
}

export function WeekdaysField(): ReactNode {
  const options = useWeekdays().map(({ weekday, name }) => ({ value: weekday, label: name }));
  return (
    <Field name="days" label="On" rules={[{ required: true, message: 'Choose at least one day' }]}>
      <Checkbox.Group options={options} aria-label="Days of the week" />
    </Field>
  );
}

export function NoteField(): ReactNode {
  return (
    <Field name="note" label="Note">
      <Input.TextArea autoSize={{ minRows: 1, maxRows: 5 }} />
    </Field>
  );
}
