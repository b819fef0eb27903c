import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { addDays } from '../../../../shared/time.ts';
import { useFormat } from '../../ui/me.ts';
import { sameMonth, turnPage, weeksOfMonth } from '../diary/dates.ts';
import { useClinicTime, useNow, useWeekdays } from '../diary/use-clinic-time.ts';
import styles from './toolbar.module.css';

const DAYS_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -7,
  ArrowDown: 7,
};

export function SmallMonth(props: { date: string; onPick: (date: string) => void }): ReactNode {
  const [time, format, now, weekdays] = [useClinicTime(), useFormat(), useNow(), useWeekdays()];
  const [cursor, setCursor] = useState(props.date);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const days = DAYS_BY_KEY[event.key];
    if (!days) return;
    event.preventDefault();
    flushSync(() => setCursor(addDays(cursor, days)));
    event.currentTarget.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  const turn = (label: string, icon: ReactNode, direction: -1 | 1): ReactNode => (
    <Button
      type="text"
      aria-label={label}
      icon={icon}
      onClick={() => setCursor(turnPage('month', cursor, direction))}
    />
  );

  return (
    <div>
      <Flex justify="space-between" align="center">
        {turn('Previous month', <LeftOutlined aria-hidden />, -1)}
        <strong aria-live="polite">
          {format.date(cursor, { month: 'long', year: 'numeric' })}
        </strong>
        {turn('Next month', <RightOutlined aria-hidden />, 1)}
      </Flex>
      <div className={styles.smallMonth} onKeyDown={onKeyDown}>
        {weekdays.map(({ name }) => (
          <small key={name} aria-hidden>
            {name}
          </small>
        ))}
        {weeksOfMonth(cursor, time.firstWeekday).map((date) => (
          <button
            key={date}
            type="button"
            tabIndex={date === cursor ? 0 : -1}
            className={sameMonth(date, cursor) ? undefined : styles.outside}
            aria-label={time.fullDay(date)}
            aria-pressed={date === props.date}
            aria-current={date === now.date ? 'date' : undefined}
            onClick={() => props.onPick(date)}
          >
            {format.date(date, { day: 'numeric' })}
          </button>
        ))}
      </div>
    </div>
  );
}
