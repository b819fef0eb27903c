import { Form, InputNumber, Select } from 'antd';
import type { ReactNode } from 'react';
import { weekdayOf } from '../../../../shared/adherence/days.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { isDate } from '../../ui/DateInput.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { WeekdaysField } from '../forms/fields.tsx';
import type { Repeat } from './repeat-rule.ts';

const INTERVALS = [
  { value: 0, label: 'Does not repeat' },
  { value: 1, label: 'Every week' },
  ...[2, 3, 4, 6].map((weeks) => ({ value: weeks, label: `Every ${weeks} weeks` })),
];
const ENDINGS = [
  { value: 'count', label: 'After a number of times' },
  { value: 'date', label: 'On a date' },
];
const COUNT_RULE = {
  type: 'integer',
  min: 2,
  max: LIMITS.seriesOccurrences,
  message: `Use 2 to ${LIMITS.seriesOccurrences}`,
} as const;

export function RepeatFields({ values }: { values: Repeat & { date: string } }): ReactNode {
  const form = Form.useFormInstance();
  function startOnThisWeekday(): void {
    if (values.everyWeeks === 0 && isDate(values.date)) {
      form.setFieldValue('days', [weekdayOf(values.date)]);
    }
  }
  return (
    <>
      <Field name="everyWeeks" label="Repeat">
        <Select options={INTERVALS} virtual={false} onChange={startOnThisWeekday} />
      </Field>
      {values.everyWeeks > 0 && (
        <>
          <WeekdaysField />
          <FieldRow>
            <Field name="ends" label="Ends">
              <Select options={ENDINGS} virtual={false} />
            </Field>
            {values.ends === 'date' ? (
              <DateField key="until" name="until" label="Last day" required />
            ) : (
              <Field name="count" label="Times in all" required rules={[COUNT_RULE]}>
                <InputNumber controls={false} style={{ width: '100%' }} />
              </Field>
            )}
          </FieldRow>
        </>
      )}
    </>
  );
}
