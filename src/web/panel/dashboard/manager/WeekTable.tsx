import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Week } from '../../../../shared/contract/dashboard.ts';
import { TEAM_LISTS } from '../../team/words.ts';
import { useFormat } from '../../ui/me.ts';
import { lengthInWords } from '../time-words.ts';
import styles from './week.module.css';

type Load = Week['practitioners'][number]['days'][number];

const percentOf = (load: Load): number =>
  Math.round((100 * load.bookedMinutes) / (load.workingMinutes || 1));
const inWords = (load: Load): string =>
  `${lengthInWords(load.bookedMinutes)} of ${lengthInWords(load.workingMinutes)}`;

function sumOf(loads: Load[]): Load {
  return {
    workingMinutes: loads.reduce((sum, load) => sum + load.workingMinutes, 0),
    bookedMinutes: loads.reduce((sum, load) => sum + load.bookedMinutes, 0),
    isAway: false,
  };
}

export function WeekTable({ week, today }: { week: Week; today: string }): ReactNode {
  const { dates, practitioners } = week;
  const format = useFormat();
  const everyone = dates.map((_, index) => sumOf(practitioners.map(({ days }) => days[index]!)));
  const cells = (days: Load[]): ReactNode => (
    <>
      {dates.map(({ date, closedFor }, index) => (
        <DayCell key={date} load={days[index]!} closedFor={closedFor} />
      ))}
      <WeekCell load={sumOf(days)} />
    </>
  );

  return (
    <table className={styles.week}>
      <thead>
        <tr>
          <th scope="col" className={styles.name}>
            <span className="visually-hidden">Practitioner</span>
          </th>
          {dates.map(({ date }) => (
            <th key={date} scope="col" aria-current={date === today ? 'date' : undefined}>
              {format.date(date, { weekday: 'short' })}
              <span className={styles.wide}> {format.date(date, { day: 'numeric' })}</span>
            </th>
          ))}
          <th scope="col" className={styles.total}>
            Week
          </th>
        </tr>
      </thead>
      <tbody>
        {practitioners.map(({ id, name, colour, days }) => (
          <tr key={id}>
            <th scope="row" className={styles.name}>
              <span className={styles.dot} style={{ background: colour }} />
              <Link to={`${TEAM_LISTS.PRACTITIONER.path}/${id}`}>{name}</Link>
            </th>
            {cells(days)}
          </tr>
        ))}
        {practitioners.length > 1 && (
          <tr className={styles.everyone}>
            <th scope="row" className={styles.name}>
              Whole clinic
            </th>
            {cells(everyone)}
          </tr>
        )}
      </tbody>
    </table>
  );
}

function DayCell({ load, closedFor }: { load: Load; closedFor: string | null }): ReactNode {
  if (load.workingMinutes === 0) {
    return (
      <td className={styles.off} title={closedFor ?? undefined}>
        {closedFor ? 'Closed' : load.isAway ? 'Away' : 'Off'}
      </td>
    );
  }
  const percent = percentOf(load);
  // Kept pale enough for the text to read on the fullest day.
  const background = `color-mix(in srgb, var(--kh-primary) ${4 + percent * 0.4}%, transparent)`;
  return (
    <td style={{ background }} title={inWords(load)}>
      {percent}%
    </td>
  );
}

function WeekCell({ load }: { load: Load }): ReactNode {
  if (load.workingMinutes === 0) return <td className={`${styles.total} muted`}>No hours</td>;
  return (
    <td className={styles.total}>
      <div>
        <strong>{percentOf(load)}%</strong>
        <span className={styles.bar}>
          <span style={{ width: `${percentOf(load)}%` }} />
        </span>
        <span className="muted">
          {lengthInWords(load.workingMinutes - load.bookedMinutes)} free
        </span>
      </div>
    </td>
  );
}
