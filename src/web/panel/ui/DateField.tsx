import type { ComponentProps, ReactNode } from 'react';
import { DateInput, isDate } from './DateInput.tsx';
import { Field } from './Field.tsx';

const REAL_DATE = {
  validator: (_rule: unknown, value: unknown): Promise<void> =>
    !value || isDate(value) ? Promise.resolve() : Promise.reject(new Error('Not a real date')),
};

/** A date that is checked even where the request has no field of that name. */
export function DateField(field: Omit<ComponentProps<typeof Field>, 'children'>): ReactNode {
  return (
    <Field {...field} rules={[REAL_DATE]} validateFirst>
      <DateInput />
    </Field>
  );
}
