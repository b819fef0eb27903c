import type { ReactNode } from 'react';
import type { Portion } from '../../../../shared/pricing.ts';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { CodeInput } from './CodeInput.tsx';
import { portionIn, PortionInput, type Typed } from './inputs.tsx';
import { useVoucherCode } from './use-voucher-code.ts';

export interface DiscountValues {
  discount?: Typed<Portion>;
  discountCode?: string | null;
}

/** What comes off the whole invoice. A code takes the place of a typed discount. */
export function useDiscount({ discount, discountCode }: DiscountValues): Portion | null {
  const { voucher } = useVoucherCode(discountCode, 'DISCOUNT');
  if (!discountCode) return portionIn(discount);
  if (!voucher) return null;
  return voucher.percent === null ? { amount: voucher.amount ?? 0 } : { percent: voucher.percent };
}

export function DiscountFields({
  values,
  codeOnly,
}: {
  values: DiscountValues;
  codeOnly?: boolean;
}): ReactNode {
  const { voucher, problem } = useVoucherCode(values.discountCode, 'DISCOUNT');
  return (
    <FieldRow>
      {!codeOnly && (
        <Field name="discount" label="Discount">
          <PortionInput disabled={Boolean(values.discountCode)} />
        </Field>
      )}
      <Field name="discountCode" label="Discount code" extra={problem ?? voucher?.name}>
        <CodeInput />
      </Field>
    </FieldRow>
  );
}
