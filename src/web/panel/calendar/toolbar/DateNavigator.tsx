import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { addDays } from '../../../../shared/time.ts';
import { DateInput, isDate } from '../../ui/DateInput.tsx';
import { useFormat } from '../../ui/me.ts';
import { turnPage } from '../diary/dates.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import type { Address, GoTo } from '../use-address.ts';
import { PopoverButton } from './PopoverButton.tsx';
import { SmallMonth } from './SmallMonth.tsx';
import styles from './toolbar.module.css';

interface Props {
  address: Address;
  dates: string[];
  goTo: GoTo;
}

const WEEKS_AHEAD = [2, 4, 6];

export function DateNavigator({ address: { view, date }, dates, goTo }: Props): ReactNode {
  const [format, today] = [useFormat(), useNow().date];
  const unit = view === 'week' || view === 'month' ? view : 'day';
  const titles = {
    day: () =>
      format.date(date, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' }),
    week: () =>
      `${format.date(dates[0] ?? date, { day: 'numeric', month: 'short' })} – ${format.date(dates.at(-1) ?? date)}`,
    month: () => format.date(date, { month: 'long', year: 'numeric' }),
  };
  const turn = (label: string, icon: ReactNode, direction: -1 | 1): ReactNode => (
    <Button
      type="text"
      aria-label={`${label} ${unit}`}
      icon={icon}
      onClick={() => goTo({ date: turnPage(view, date, direction) })}
    />
  );

  return (
    <nav aria-label="Date" className={styles.navigator}>
      <Button onClick={() => goTo({ date: today })}>Today</Button>
      {turn('Previous', <LeftOutlined aria-hidden />, -1)}
      {turn('Next', <RightOutlined aria-hidden />, 1)}
      <PopoverButton
        type="text"
        label="Go to a date"
        className={styles.date}
        content={(close) => (
          <DateChoices
            date={date}
            onPick={(picked) => {
              goTo({ date: picked });
              close();
            }}
          />
        )}
      >
        <span aria-live="polite">{titles[unit]()}</span>
      </PopoverButton>
    </nav>
  );
}

function DateChoices({
  date,
  onPick,
}: {
  date: string;
  onPick: (date: string) => void;
}): ReactNode {
  const [time, today] = [useClinicTime(), useNow().date];
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  return (
    <Flex vertical gap={8} style={{ width: 272 }}>
      <SmallMonth date={date} onPick={onPick} />
      <Flex gap={4} justify="space-between">
        {WEEKS_AHEAD.map((weeks) => {
          const then = addDays(today, weeks * 7);
          return (
            <Button key={weeks} size="small" title={time.day(then)} onClick={() => onPick(then)}>
              In {weeks} weeks
            </Button>
          );
        })}
      </Flex>
      <DateInput
        aria-label="Type a date, then press Enter"
        value={typed}
        status={isRefused ? 'error' : undefined}
        onChange={(value) => {
          setTyped(value);
          setRefused(false);
        }}
        onPressEnter={(event) => {
          // The focus returns to the button, which this same key press must not click.
          event.preventDefault();
          if (isDate(typed)) onPick(typed);
          else setRefused(true);
        }}
      />
      {isRefused && <span role="alert">Not a real date</span>}
    </Flex>
  );
}
