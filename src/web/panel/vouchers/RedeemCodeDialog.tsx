import type { ReactNode } from 'react';
import { dotted } from '../../../shared/words.ts';
import { CodeInput } from '../billing/parts/CodeInput.tsx';
import { useVoucherCode } from '../billing/parts/use-voucher-code.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { useFormValues } from '../ui/use-form-values.ts';
import { Field } from '../ui/Field.tsx';
import { useFormat } from '../ui/me.ts';
import { RedeemAmountField } from './RedeemAmountField.tsx';
import { useRedeemForm } from './use-redeem-form.ts';
import { leftOf, worthOf } from './words.ts';

/** Redeeming that starts from the appointment. */
export default function RedeemCodeDialog(props: {
  appointmentId: string;
  onClose: () => void;
}): ReactNode {
  const { appointmentId, onClose } = props;
  const format = useFormat();
  const state = useRedeemForm(onClose);
  const { voucher, problem } = useVoucherCode(useFormValues<{ code?: string }>(state).code);
  const found = voucher && dotted(voucher.name, worthOf(voucher, format), leftOf(voucher, format));
  return (
    <FormDialog
      state={{
        ...state,
        submit: ({ amount }) =>
          state.submit({ id: voucher?.id, appointmentId, amount: amount ?? undefined }),
      }}
      title="Use a voucher"
      submitLabel="Redeem"
      isBlocked={!voucher}
      onClose={onClose}
    >
      <Field
        name="code"
        label="Code"
        extra={
          <span role="status">
            {found ?? problem ?? 'Of a gift voucher, a pack or a discount.'}
          </span>
        }
      >
        <CodeInput />
      </Field>
      {voucher?.kind === 'GIFT' && <RedeemAmountField />}
    </FormDialog>
  );
}
