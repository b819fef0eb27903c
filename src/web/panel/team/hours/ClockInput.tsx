import { Input, type InputProps } from 'antd';
import type { ReactNode } from 'react';
import { isTime, parseTypedTime } from '../../../lib/typed-time.ts';
import { useFormat } from '../../ui/me.ts';
import { useTypedValue } from '../../ui/use-typed-value.ts';
import { clockInWords } from './spans.ts';

interface Props extends Omit<InputProps, 'value' | 'onChange'> {
  /** HH:MM, or text that is not yet a time. */
  value?: string | null;
  onChange?: (time: string | null) => void;
  /** Midnight is then the day's end, 24:00. */
  isEnd?: boolean;
}

/** A typed time that, unlike an appointment's, may be empty or the end of the day. */
export function ClockInput({ value, onChange, isEnd, ...input }: Props): ReactNode {
  const format = useFormat();
  const typed = useTypedValue<string>(value, onChange, {
    show: (time) => (isTime(time) ? clockInWords(time, format) : time),
    parse(text) {
      const time = /^\s*(midnight|24(:?00)?)\s*$/i.test(text) ? '00:00' : parseTypedTime(text);
      return isEnd && time === '00:00' ? '24:00' : time;
    },
  });
  return <Input autoComplete="off" {...input} {...typed} />;
}
