import { useState, type ReactNode } from 'react';
import type { OpenDays } from '../../../shared/contract/online-booking.ts';
import { counted } from '../../../shared/words.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useClinic, useFormat } from '../ui/context.ts';
import styles from './booking.module.css';
import { Contact } from './Contact.tsx';

const LONG_DAY = { weekday: 'long', day: 'numeric', month: 'long' } as const;
const PARTS_OF_DAY = [
  { name: 'Morning', from: 0, until: 12 },
  { name: 'Afternoon', from: 12, until: 17 },
  { name: 'Evening', from: 17, until: 24 },
];

interface Picking {
  onPick: (start: string) => void;
  busy?: boolean;
}

interface Props extends Picking {
  open: OpenDays;
  onPage: (from: string) => void;
}

export function TimePicker({ open, onPage, ...picking }: Props): ReactNode {
  const format = useFormat();
  const { days, earlier, later } = open;
  const [chosenDate, setChosenDate] = useState<string>();
  const day = days.find(({ date }) => date === chosenDate) ?? days[0];
  return (
    <>
      {day ? (
        <>
          <div className={styles.days} role="group" aria-label="Days">
            {days.map(({ date }) => (
              <button
                key={date}
                type="button"
                aria-pressed={date === day.date}
                onClick={() => setChosenDate(date)}
              >
                <small>{format.date(date, { weekday: 'short' })}</small>{' '}
                {format.date(date, { day: 'numeric' })}{' '}
                <small>{format.date(date, { month: 'short' })}</small>
              </button>
            ))}
          </div>
          <Times day={day} {...picking} />
        </>
      ) : (
        <Card title={earlier || later ? 'Nothing is free in these weeks' : 'Nothing is free'}>
          <p>
            Please {later && 'try later dates, or '}
            <Contact />.
          </p>
        </Card>
      )}
      <div className={styles.pages}>
        {earlier && <Button onClick={() => onPage(earlier)}>Earlier dates</Button>}
        {later && <Button onClick={() => onPage(later)}>Later dates</Button>}
      </div>
    </>
  );
}

function Times({ day, onPick, busy }: Picking & { day: OpenDays['days'][number] }): ReactNode {
  const format = useFormat();
  const { timeZone } = useClinic();
  const hours = new Intl.DateTimeFormat('en-GB', { timeZone, hour: 'numeric', hourCycle: 'h23' });
  const isElsewhere = new Intl.DateTimeFormat().resolvedOptions().timeZone !== timeZone;
  return (
    <Card title={format.date(day.date, LONG_DAY)}>
      {PARTS_OF_DAY.map(({ name, from, until }) => {
        const times = day.times.filter(({ start }) => {
          const hour = Number(hours.format(new Date(start)));
          return from <= hour && hour < until;
        });
        if (times.length === 0) return null;
        return (
          <div key={name} className={styles.times}>
            <h3>{name}</h3>
            {times.map(({ start, placesLeft }) => (
              <button key={start} type="button" disabled={busy} onClick={() => onPick(start)}>
                {format.time(start)} {placesLeft && <small>{counted(placesLeft, 'place')}</small>}
              </button>
            ))}
          </div>
        );
      })}
      {isElsewhere && (
        <p className="muted">Times are the clinic’s ({timeZone.replaceAll('_', ' ')}).</p>
      )}
    </Card>
  );
}
