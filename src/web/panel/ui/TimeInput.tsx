import { AutoComplete } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { isTime, parseTypedTime } from '../../lib/typed-time.ts';
import { useFormat } from './me.ts';

interface Props {
  id?: string;
  placeholder?: string;
  /** HH:MM, or text that is not yet a time: see `isTime`. */
  value?: string;
  onChange?: (time: string) => void;
}

const QUARTERS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0')).flatMap(
  (hour) => ['00', '15', '30', '45'].map((minute) => `${hour}:${minute}`),
);

/** A time on the clinic's wall clock, typed or picked. */
export function TimeInput({ value = '', onChange, ...input }: Props): ReactNode {
  const format = useFormat();
  const [draft, setDraft] = useState<string>();
  const [isListed, setListed] = useState(false);
  const options = useMemo(
    () => QUARTERS.map((time) => ({ value: format.timeOfDay(time), time })),
    [format],
  );
  return (
    <AutoComplete
      {...input}
      virtual={false}
      // Whoever types needs no list over the fields beneath.
      open={isListed && draft === undefined}
      onOpenChange={setListed}
      onClick={() => setDraft(undefined)}
      options={options}
      value={draft ?? (isTime(value) ? format.timeOfDay(value) : value)}
      onChange={(typed: string) => {
        const listed = options.find((option) => option.value === typed);
        setDraft(typed);
        onChange?.(listed?.time ?? parseTypedTime(typed) ?? typed);
      }}
      onBlur={() => {
        setDraft(undefined);
        setListed(false);
      }}
    />
  );
}
