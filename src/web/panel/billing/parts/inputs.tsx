import { Input, type InputProps } from 'antd';
import type { ReactNode } from 'react';
import { formatAmount, parseAmount } from '../../../../shared/money.ts';
import type { Portion } from '../../../../shared/pricing.ts';
import { useMe } from '../../ui/me.ts';
import { useTypedValue } from '../../ui/use-typed-value.ts';

/** A value, or text that cannot be read as one yet. */
export type Typed<Value> = Value | string | null;

interface Props<Value> extends Omit<InputProps, 'value' | 'onChange'> {
  value?: Typed<Value>;
  onChange?: (value: Typed<Value>) => void;
}

/** For a running total, in which what cannot be read counts as nothing. */
export const numberIn = (typed: unknown): number => (typeof typed === 'number' ? typed : 0);
export const portionIn = (typed?: Typed<Portion>): Portion | null =>
  typeof typed === 'object' ? typed : null;

/** Either decimal mark is taken, because keypads differ. */
function parseDecimal(text: string): number | null {
  const plain = text.trim().replace(',', '.').replace('−', '-');
  return /^-?(\d{1,9}(\.\d{0,4})?|\.\d{1,4})$/.test(plain) ? Number(plain) : null;
}

const showDecimal = (value: number, locale: string): string =>
  value.toLocaleString(locale, {
    maximumFractionDigits: 4,
    useGrouping: false,
    numberingSystem: 'latn',
  });

/** A quantity, a count or a rate. */
export function NumberInput({ value, onChange, ...input }: Props<number>): ReactNode {
  const { locale } = useMe().clinic;
  const typed = useTypedValue<number>(value, onChange, {
    show: (shown) => (typeof shown === 'number' ? showDecimal(shown, locale) : shown),
    parse: parseDecimal,
  });
  return <Input inputMode="decimal" autoComplete="off" {...input} {...typed} />;
}

/** A discount or a fee: a percentage if it is typed with its sign, otherwise an amount. */
export function PortionInput({ value, onChange, ...input }: Props<Portion>): ReactNode {
  const { currency, locale } = useMe().clinic;
  const typed = useTypedValue<Portion>(value, onChange, {
    show(shown) {
      if (typeof shown === 'string') return shown;
      return 'percent' in shown
        ? `${showDecimal(shown.percent, locale)}%`
        : formatAmount(shown.amount, currency, locale);
    },
    parse(text) {
      if (!text.includes('%')) {
        const amount = parseAmount(text, currency, locale);
        return amount === null ? null : { amount };
      }
      const percent = parseDecimal(text.replace('%', ''));
      return percent === null || percent < 0 || percent > 100 ? null : { percent };
    },
  });
  return <Input autoComplete="off" placeholder={`% or ${currency}`} {...input} {...typed} />;
}
