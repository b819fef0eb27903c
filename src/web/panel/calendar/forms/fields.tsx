import { Checkbox, Input, Select, type FormRule } from 'antd';
import type { ReactNode } from 'react';
import { fullName } from '../../../../shared/names.ts';
import { DateInput, isDate } from '../../ui/DateInput.tsx';
import { Field } from '../../ui/Field.tsx';
import { useWeekdays } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import { isTime, TimeInput } from './TimeInput.tsx';

interface Named {
  name: string;
  label: string;
}

/** An empty field has its own message. */
function must(isValid: (value: unknown) => boolean, message: string): FormRule {
  return {
    validator: (_rule, value) =>
      !value || isValid(value) ? Promise.resolve() : Promise.reject(new Error(message)),
  };
}

export function DateField({
  onChange,
  ...field
}: Named & { onChange?: (date: string | null) => void }): ReactNode {
  return (
    <Field {...field} required rules={[must(isDate, 'Not a real date')]}>
      <DateInput onChange={onChange} />
    </Field>
  );
}

export function TimeField(field: Named): ReactNode {
  return (
    <Field {...field} required rules={[must(isTime, 'Type a time such as 9:30')]}>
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
