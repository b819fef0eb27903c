import type { ComponentProps, ReactNode } from 'react';
import { DateInput, isDate } from './DateInput.tsx';
import { Field } from './Field.tsx';
import { mustBe } from './must-be.ts';

interface Props extends Omit<ComponentProps<typeof Field>, 'children'> {
  onChange?: (date: string | null) => void;
}

/** A date that is checked even where the request has no field of that name. */
export function DateField({ onChange, ...field }: Props): ReactNode {
  return (
    <Field {...field} rules={[mustBe(isDate, 'Not a real date')]} validateFirst>
      <DateInput onChange={onChange} />
    </Field>
  );
}
