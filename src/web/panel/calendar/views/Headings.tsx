import { Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { TIME_OFF_NAMES } from '../../../../shared/contract/schedule.ts';
import type { Practitioner } from '../../../../shared/contract/team.ts';
import { fullName } from '../../../../shared/names.ts';
import { isoInstant, systemClock } from '../../../../shared/time.ts';
import { countAppointments, loadOf, type Entry } from '../diary/entries.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import { DAY_MINUTES, instantAt, type Span } from '../grid/wall-clock.ts';
import { LoadBar } from './LoadBar.tsx';
import type { ViewProps } from './view-props.ts';
import styles from './views.module.css';

const booked = (entries: Entry[]): string => `${countAppointments(entries)} booked`;

export function RoomHeading({ name, entries }: { name: string; entries: Entry[] }): ReactNode {
  return (
    <div className={styles.heading}>
      <strong>{name}</strong>
      <small>{booked(entries)}</small>
    </div>
  );
}

interface Props extends Omit<ViewProps, 'address'> {
  practitioner: Practitioner;
  date: string;
  entries: Entry[];
  working: Span[];
}

/** Why somebody takes no bookings on a date, if they take none. */
function absence({ practitioner, diary, date, entries, working }: Props): string | undefined {
  if (!practitioner.active) return 'Deactivated';
  if (diary.closedDays.some((closed) => closed.date === date)) return 'Closed';
  if (loadOf(working, entries).available > 0) return undefined;
  const timeOff = entries.find((entry) => entry.timeOff && entry.timeOff.kind !== 'BREAK')?.timeOff;
  if (timeOff) return TIME_OFF_NAMES[timeOff.kind];
  return countAppointments(entries) === 0 ? 'Not working' : undefined;
}

/** Whose day a column is and how full, with what the desk does to a whole day. */
export function PractitionerHeading(props: Props): ReactNode {
  const { practitioner, date, dates, entries, working, isLoading, open, goTo } = props;
  const [time, now] = [useClinicTime(), useNow()];
  const practitionerId = practitioner.id;
  const isWeek = dates.length > 1;
  const away = absence(props);

  function reassign(): void {
    const period = practitioner.active
      ? { from: instantAt(date, 0, time.zone), to: instantAt(date, DAY_MINUTES, time.zone) }
      : { from: isoInstant(systemClock()) };
    open({ kind: 'affected', absence: { practitionerId, ...period } });
  }
  const block = (kind: 'SICK' | 'LEAVE') => (): void =>
    open({ kind: 'time off', proposal: { practitionerId, date, kind } });

  const items = [
    practitioner.active && { key: 'sick', label: 'Off sick…', onClick: block('SICK') },
    practitioner.active && { key: 'off', label: 'Add time off…', onClick: block('LEAVE') },
    { key: 'reassign', label: 'Reassign, move or cancel appointments…', onClick: reassign },
    isWeek
      ? { key: 'day', label: 'Show this day', onClick: () => goTo({ view: 'day', date }) }
      : {
          key: 'week',
          label: 'Show their week',
          onClick: () => goTo({ view: 'week', who: practitionerId }),
        },
  ].filter((item) => item !== false);

  return (
    <Dropdown trigger={['click']} autoFocus menu={{ items }}>
      <button
        type="button"
        className={styles.heading}
        aria-haspopup="menu"
        aria-current={isWeek && date === now.date ? 'date' : undefined}
        title={fullName(practitioner)}
      >
        {isWeek && <strong>{time.day(date)}</strong>}
        {(!isWeek || props.practitioners.length > 1) && (
          <strong data-name>{fullName(practitioner)}</strong>
        )}
        <small data-warns={(away && countAppointments(entries) > 0) || undefined}>
          {isLoading ? '…' : (away ?? booked(entries))}
        </small>
        <LoadBar load={loadOf(working, entries)} />
      </button>
    </Dropdown>
  );
}
