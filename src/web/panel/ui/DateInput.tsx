import { CalendarOutlined } from '@ant-design/icons';
import { Button, Input, type InputProps } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { CalendarDate } from '../../../shared/contract/fields.ts';
import { dateAsTyped, dateHint, parseTypedDate } from '../../lib/typed-date.ts';
import { useMe } from './me.ts';
import styles from './ui.module.css';
import { useTypedValue } from './use-typed-value.ts';

interface Props extends Omit<InputProps, 'value' | 'onChange'> {
  /** YYYY-MM-DD, or text that is not yet a date: see `isDate`. */
  value?: string | null;
  onChange?: (date: string | null) => void;
  /** A two-digit year is then never in the future, as for a birth. */
  past?: boolean;
}

export const isDate = (value: unknown): value is string => CalendarDate.safeParse(value).success;

/** A date, typed in the clinic's order or picked. It is never a `Date`, so no zone can shift it. */
export function DateInput({ value, onChange, past, ...input }: Props): ReactNode {
  const { locale } = useMe().clinic;
  const picker = useRef<HTMLInputElement>(null);
  const [thisYear] = useState(() => new Date().getFullYear());
  const typed = useTypedValue<string>(value, onChange, {
    show: (date) => (isDate(date) ? dateAsTyped(date, locale) : date),
    parse: (text) => parseTypedDate(text, locale, past ? thisYear : thisYear + 20),
  });

  const pick = (
    <>
      <Button
        type="text"
        size="small"
        aria-label="Pick from a calendar"
        icon={<CalendarOutlined aria-hidden />}
        disabled={input.disabled}
        onClick={() => picker.current?.showPicker()}
      />
      <input
        ref={picker}
        type="date"
        className={styles.hiddenPicker}
        value={isDate(value) ? value : ''}
        onChange={({ target }) => onChange?.(target.value || null)}
      />
    </>
  );
  return (
    <Input
      autoComplete="off"
      placeholder={dateHint(locale)}
      {...input}
      {...typed}
      suffix={pick}
      style={{ paddingBlock: 3, paddingInlineEnd: 4, ...input.style }}
    />
  );
}
