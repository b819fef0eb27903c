import { Button } from 'antd';
import type { ReactNode } from 'react';
import { fullName } from '../../../../shared/names.ts';
import { dotted } from '../../../../shared/words.ts';
import { PAYMENT_TONES, STATUS_TONES } from '../../appointments/status-tones.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { useFormat } from '../../ui/me.ts';
import { StatusTag, type Tone } from '../../ui/StatusTag.tsx';
import { weekOf } from '../diary/dates.ts';
import { describe, fillsDay, MARK_NAMES, type Mark } from '../diary/describe.ts';
import { entriesOn, practitionerOf, type Entry } from '../diary/entries.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import styles from './agenda.module.css';
import type { ViewProps } from './view-props.ts';

/** The marks that are worth a tag of their own. */
const MARK_TONES: Partial<Record<Mark, Tone>> = {
  ...STATUS_TONES,
  ...PAYMENT_TONES,
  alert: 'warning',
  squeezeIn: 'warning',
  video: 'primary',
};

/** One day as a list, for a phone. */
export function Agenda(props: ViewProps): ReactNode {
  const { address, dates, diary, practitioners, isLoading, open } = props;
  const time = useClinicTime();
  const names = new Map(practitioners.map((one) => [one.id, fullName(one)]));
  const entries = entriesOn(dates, diary, time.zone).filter((e) => names.has(practitionerOf(e)));

  function row(entry: Entry): ReactNode {
    const { title, detail, marks } = describe(entry);
    const who = names.size > 1 && names.get(practitionerOf(entry));
    return (
      <li key={entry.id} style={{ '--colour': entry.session?.colour }}>
        <button type="button" onClick={() => open({ kind: 'entry', entry })}>
          <span className={styles.times}>
            {fillsDay(entry) ? 'All day' : time.clock(entry.start)}
            {!fillsDay(entry) && <small>{time.clock(entry.end)}</small>}
          </span>
          <span className={styles.what}>
            <strong>{title}</strong>
            {marks.map(
              (mark) =>
                MARK_TONES[mark] && (
                  <StatusTag key={mark} tone={MARK_TONES[mark]}>
                    {MARK_NAMES[mark]}
                  </StatusTag>
                ),
            )}
            <small>{dotted(detail, who, entry.session?.roomName)}</small>
          </span>
        </button>
      </li>
    );
  }

  const book = (): void => open({ kind: 'new', proposal: { date: address.date } });
  return (
    <section aria-label="Agenda" className={styles.agenda}>
      <WeekStrip {...props} />
      {entries.length > 0 && <ol>{entries.map(row)}</ol>}
      {entries.length === 0 && !isLoading && (
        <EmptyState
          title="Nothing is booked on this day"
          actions={<Button onClick={book}>Book an appointment</Button>}
        />
      )}
    </section>
  );
}

function WeekStrip({ address, goTo }: ViewProps): ReactNode {
  const [time, format, now] = [useClinicTime(), useFormat(), useNow()];
  return (
    <div className={styles.strip} role="group" aria-label="Days of this week">
      {weekOf(address.date, time.firstWeekday).map((date) => (
        <button
          key={date}
          type="button"
          aria-pressed={date === address.date}
          aria-current={date === now.date ? 'date' : undefined}
          onClick={() => goTo({ date })}
        >
          <small>{format.date(date, { weekday: 'short' })}</small>{' '}
          {format.date(date, { day: 'numeric' })}
        </button>
      ))}
    </div>
  );
}
