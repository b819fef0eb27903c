import type { ReactNode } from 'react';
import { Field } from '../ui/Field.tsx';
import { MoneyInput } from '../ui/MoneyInput.tsx';

export function RedeemAmountField(): ReactNode {
  return (
    <Field name="amount" label="Amount" extra="Leave it empty to spend as much as the visit needs.">
      <MoneyInput />
    </Field>
  );
}
