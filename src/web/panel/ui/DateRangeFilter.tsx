import { useState, type ReactNode } from 'react';
import { DateInput, isDate } from './DateInput.tsx';

/** An open end is "". */
interface Range {
  from: string;
  to: string;
}

/** Two of a `DataList`'s filters. The other end gives way, so that the range is never backwards. */
export function DateRangeFilter(
  props: Range & { onChange: (changes: Partial<Range>) => void },
): ReactNode {
  const { from, to, onChange } = props;
  return (
    <span style={{ display: 'flex', flex: '2 1 340px', gap: 8, maxWidth: 408 }}>
      <DateFilter
        label="From"
        value={from}
        onChange={(date) => onChange({ from: date, ...(to && to < date && { to: '' }) })}
      />
      <DateFilter
        label="To"
        value={to}
        onChange={(date) => onChange({ to: date, ...(date && date < from && { from: '' }) })}
      />
    </span>
  );
}

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** Typing counts once it is finished: on the way to 1/3/2027, "1/3/20" is a date too. */
export function DateFilter({ label, value, onChange }: Props): ReactNode {
  const [typed, setTyped] = useState<string | null>();
  const [isFocused, setFocused] = useState(false);
  function finish(date = typed): void {
    if (date === null || isDate(date)) onChange(date ?? '');
    setTyped(undefined);
  }
  function leave(): void {
    setFocused(false);
    finish();
  }
  const isTyping = (): boolean => document.activeElement?.matches('input[type=text]') ?? false;
  return (
    <span style={{ flex: '1 1 166px', minWidth: 0, maxWidth: 200 }} onBlur={leave}>
      <DateInput
        {...(!isFocused && { placeholder: 'any day' })}
        onFocus={() => setFocused(true)}
        aria-label={label}
        style={{ paddingInlineStart: 8 }}
        prefix={<span className="muted">{label}</span>}
        value={typed === undefined ? value || null : typed}
        onChange={(date) => (isTyping() ? setTyped(date) : finish(date))}
        onPressEnter={() => finish()}
      />
    </span>
  );
}
