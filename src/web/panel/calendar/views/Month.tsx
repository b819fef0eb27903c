import { useMemo, type ReactNode } from 'react';
import { useFormat } from '../../ui/me.ts';
import { sameMonth } from '../diary/dates.ts';
import { describe, inWords } from '../diary/describe.ts';
import { useClinicTime, useNow, useWeekdays } from '../diary/use-clinic-time.ts';
import { LoadBar } from './LoadBar.tsx';
import { summarise, type DaySummary } from './summarise.ts';
import type { ViewProps } from './view-props.ts';
import styles from './month.module.css';

/** How full each day is and who is away. A date leads to its day. */
export function Month(props: ViewProps): ReactNode {
  const { dates, diary, practitioners } = props;
  const { zone } = useClinicTime();
  const weekdays = useWeekdays();
  const days = useMemo(
    () => summarise(dates, diary, practitioners, zone),
    [dates, diary, practitioners, zone],
  );
  return (
    <section aria-label="Month" className={styles.month}>
      {weekdays.map(({ name }) => (
        <div key={name} className={styles.weekday} aria-hidden>
          {name}
        </div>
      ))}
      {days.map((day) => (
        <Day key={day.date} day={day} {...props} />
      ))}
    </section>
  );
}

function Day({ day, address, goTo, open }: ViewProps & { day: DaySummary }): ReactNode {
  const { date, count, load, closed, away, firsts } = day;
  const [time, format, now] = [useClinicTime(), useFormat(), useNow()];
  return (
    <div
      className={styles.day}
      data-outside={!sameMonth(date, address.date) || undefined}
      data-idle={load.available === 0 || undefined}
    >
      <button
        type="button"
        className={styles.date}
        aria-label={`${time.fullDay(date)}, ${count} booked`}
        aria-current={date === now.date ? 'date' : undefined}
        onClick={() => goTo({ view: undefined, date })}
      >
        <strong>{format.date(date, { day: 'numeric' })}</strong>
        {count > 0 && (
          <small>
            {count}
            <span className={styles.wide}> booked</span>
          </small>
        )}
      </button>
      <LoadBar load={load} />
      {closed && <small className={styles.remark}>Closed: {closed}</small>}
      {away.length > 0 && <small className={styles.remark}>Away: {away.join(', ')}</small>}
      {firsts.map((entry) => (
        <button
          key={entry.id}
          type="button"
          className={`${styles.entry} ${styles.wide}`}
          style={{ '--colour': entry.session?.colour }}
          title={inWords(entry, time)}
          onClick={() => open({ kind: 'entry', entry })}
        >
          <span className="muted">{time.clock(entry.start)}</span> {describe(entry).title}
        </button>
      ))}
    </div>
  );
}
