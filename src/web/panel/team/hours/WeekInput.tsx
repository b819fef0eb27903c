import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Span, WeeklySpan } from '../../../../shared/contract/schedule.ts';
import { WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import styles from './hours.module.css';
import { SpansInput } from './SpansInput.tsx';

interface Props {
  value?: WeeklySpan[];
  onChange?: (weekly: WeeklySpan[]) => void;
}

export function WeekInput({ value: weekly = [], onChange }: Props): ReactNode {
  const on = (day: number): WeeklySpan[] => weekly.filter(({ weekday }) => weekday === day);
  const setDays = (days: number[], spans: Span[]): void =>
    onChange?.([
      ...weekly.filter(({ weekday }) => !days.includes(weekday)),
      ...days.flatMap((weekday) => spans.map((span) => ({ ...span, weekday }))),
    ]);

  return (
    <div>
      <Button onClick={() => setDays([2, 3, 4, 5], on(1))}>Copy Monday to all weekdays</Button>
      {WEEKDAY_NAMES.map((day, index) => (
        <div key={day} className={styles.day}>
          <div className={styles.dayName}>{day}</div>
          <SpansInput
            day={day}
            value={on(index + 1)}
            onChange={(spans) => setDays([index + 1], spans)}
          />
        </div>
      ))}
    </div>
  );
}
