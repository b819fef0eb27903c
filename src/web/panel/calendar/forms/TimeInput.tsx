import { AutoComplete } from 'antd';
import { useMemo, useState, type ReactNode } from 'react';
import { TimeOfDay } from '../../../../shared/contract/fields.ts';
import { useFormat } from '../../ui/me.ts';
import { DAY_MINUTES, timeOf } from '../grid/wall-clock.ts';
import { parseTypedTime } from './typed-time.ts';

interface Props {
  id?: string;
  /** HH:MM, or text that is not yet a time: see `isTime`. */
  value?: string;
  onChange?: (time: string) => void;
}

export const isTime = (value: unknown): value is string => TimeOfDay.safeParse(value).success;

const QUARTERS = Array.from({ length: DAY_MINUTES / 15 }, (_, index) => timeOf(index * 15));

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
