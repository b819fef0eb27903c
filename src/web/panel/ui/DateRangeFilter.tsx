import { useState, type ReactNode } from 'react';
import { DateInput, isDate } from './DateInput.tsx';

/** An open end is "". */
interface Range {
  from: string;
  to: string;
}

/** Two of a `DataList`'s filters. The other end gives way, so that the range is never backwards. */
export function DateRangeFilter(props: Range & { onChange: (range: Range) => void }): ReactNode {
  const { from, to, onChange } = props;
  return (
    <>
      <DateFilter
        label="From"
        value={from}
        onChange={(date) => onChange({ from: date, to: to < date ? '' : to })}
      />
      <DateFilter
        label="To"
        value={to}
        onChange={(date) => onChange({ to: date, from: date && date < from ? '' : from })}
      />
    </>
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
  function finish(date = typed): void {
    if (date === null || isDate(date)) onChange(date ?? '');
    setTyped(undefined);
  }
  const isTyping = (): boolean => document.activeElement?.matches('input[type=text]') ?? false;
  return (
    <span style={{ flex: '1 1 166px', maxWidth: 200 }} onBlur={() => finish()}>
      <DateInput
        aria-label={label}
        prefix={<span className="muted">{label}</span>}
        value={typed === undefined ? value || null : typed}
        onChange={(date) => (isTyping() ? setTyped(date) : finish(date))}
        onPressEnter={() => finish()}
      />
    </span>
  );
}
