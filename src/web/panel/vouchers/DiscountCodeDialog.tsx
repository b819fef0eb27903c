import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { createVoucher } from '../../../shared/contract/vouchers.ts';
import type { Portion } from '../../../shared/pricing.ts';
import { ActionDialog } from '../billing/parts/ActionDialog.tsx';
import { NumberInput, PortionInput } from '../billing/parts/inputs.tsx';
import { voucherPath } from '../billing/paths.ts';
import { Field, FieldRow } from '../ui/Field.tsx';
import { mustBe } from '../ui/must-be.ts';
import { ExpiryField } from './fields.tsx';

export function DiscountCodeDialog(dialog: { title: string; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  return (
    <ActionDialog
      {...dialog}
      submitLabel="Make the code"
      endpoint={createVoucher}
      toRequest={({ off, ...values }) => ({
        ...values,
        ...(off as Portion),
        kind: 'DISCOUNT' as const,
      })}
      onDone={({ id }) => void navigate(voucherPath(id))}
    >
      <Field name="name" label="Name" extra="Such as “Running club”." />
      <FieldRow>
        <Field
          name="off"
          label="Discount"
          extra="Such as 10%, or an amount."
          required
          rules={[
            mustBe((off) => typeof off === 'object', 'Enter a percentage up to 100%, or an amount'),
          ]}
        >
          <PortionInput />
        </Field>
        <Field name="maxUses" label="Limit on uses" extra="If empty, there is none.">
          <NumberInput />
        </Field>
      </FieldRow>
      <ExpiryField />
    </ActionDialog>
  );
}
