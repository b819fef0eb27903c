import { useState, type ChangeEvent } from 'react';

interface TypedValue {
  value: string;
  onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  onBlur: () => void;
}

/**
 * The props of a text input that stands for a date or an amount. Text that cannot be read is passed
 * on as it is, so that the field's rule refuses it and nothing typed is dropped.
 */
export function useTypedValue<Value>(
  value: Value | string | null | undefined,
  onChange: ((value: Value | string | null) => void) | undefined,
  {
    show,
    parse,
  }: { show: (value: Value | string) => string; parse: (typed: string) => Value | null },
): TypedValue {
  const [draft, setDraft] = useState<string>();
  return {
    value: draft ?? (value == null || value === '' ? '' : show(value)),
    onChange({ target: { value: typed } }) {
      setDraft(typed);
      onChange?.(typed.trim() === '' ? null : (parse(typed) ?? typed));
    },
    onBlur: () => setDraft(undefined),
  };
}
