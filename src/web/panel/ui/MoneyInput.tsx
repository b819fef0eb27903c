import { Input, type InputProps } from 'antd';
import type { ReactNode } from 'react';
import { formatAmount, parseAmount } from '../../../shared/money.ts';
import { useMe } from './me.ts';
import { useTypedValue } from './use-typed-value.ts';

interface Props extends Omit<InputProps, 'value' | 'onChange'> {
  /** Minor units, or text that is not yet an amount. */
  value?: number | string | null;
  onChange?: (amount: number | string | null) => void;
  /** Takes a minus sign. */
  signed?: boolean;
}

export function MoneyInput({ value, onChange, signed, ...input }: Props): ReactNode {
  const { currency, locale } = useMe().clinic;
  const typed = useTypedValue<number>(value, onChange, {
    show: (amount) =>
      typeof amount === 'number' ? formatAmount(amount, currency, locale) : amount,
    parse(text) {
      const digits = signed ? text.replace(/^\s*[-−]/, '') : text;
      const amount = parseAmount(digits, currency, locale);
      return amount && digits !== text ? -amount : amount;
    },
  });
  return (
    <Input
      inputMode={signed ? 'text' : 'decimal'}
      autoComplete="off"
      suffix={currency}
      {...input}
      {...typed}
    />
  );
}
