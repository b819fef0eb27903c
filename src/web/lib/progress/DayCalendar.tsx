import { useState, type ReactNode } from 'react';
import { datesFrom, dayAfter, weekdayOf } from '../../../shared/adherence/days.ts';
import type { AdherenceDay } from '../../../shared/contract/exercise-logs.ts';
import type { Format } from '../../../shared/format.ts';
import { dayInWords, SHORT_DATE, stateOf } from './day-words.ts';
import styles from './progress.module.css';

const DAYS_A_PAGE = 35;
const KEY = { done: 'Done', part: 'Partly done', missed: 'Not done' };

interface Props {
  /** At least one, oldest first. */
  days: AdherenceDay[];
  today: string;
  format: Format;
}

const mondayOf = (date: string): string => dayAfter(date, 1 - weekdayOf(date));

/** Five weeks at a time, back from the last day. */
export function DayCalendar({ days, today, format }: Props): ReactNode {
  const [pagesBack, setPagesBack] = useState(0);
  const byDate = new Map(days.map((day) => [day.date, day]));
  const first = mondayOf(days[0]!.date);
  const to = dayAfter(mondayOf(days.at(-1)!.date), 6 - pagesBack * DAYS_A_PAGE);
  const from = [first, dayAfter(to, 1 - DAYS_A_PAGE)].sort()[1]!;
  const weeks = datesFrom(from, to)
    .filter((date) => weekdayOf(date) === 1)
    .map((monday) => datesFrom(monday, dayAfter(monday, 6)));

  const turn = (label: string, sign: string, by: number, isLast: boolean): ReactNode => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={isLast}
      onClick={() => isLast || setPagesBack(pagesBack + by)}
    >
      {sign}
    </button>
  );
  function cell(date: string): ReactNode {
    const day = byDate.get(date);
    const words = `${format.date(date, SHORT_DATE)}${date > today ? '' : `: ${dayInWords(day)}`}`;
    return (
      <td key={date} title={words} aria-current={date === today ? 'date' : undefined}>
        <span className={styles.day} data-state={stateOf(day)} aria-hidden>
          {Number(date.slice(8))}
        </span>
        <span className="visually-hidden">{words}</span>
      </td>
    );
  }

  return (
    <div className={styles.calendar}>
      <div className={styles.pager}>
        {turn('Earlier weeks', '‹', 1, from === first)}
        <span aria-live="polite">
          {format.date(from, SHORT_DATE)} – {format.date(to)}
        </span>
        {turn('Later weeks', '›', -1, pagesBack === 0)}
      </div>
      <table aria-label="Sessions by day">
        <thead>
          <tr>
            {weeks[0]?.map((date) => (
              <th key={date} scope="col">
                {format.date(date, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cell)}</tr>
          ))}
        </tbody>
      </table>
      <div className={styles.key} aria-hidden>
        {Object.entries(KEY).map(([state, name]) => (
          <span key={state}>
            <span className={styles.dot} data-state={state} /> {name}
          </span>
        ))}
      </div>
    </div>
  );
}
