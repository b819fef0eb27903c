import type { ReactNode } from 'react';
import type { Occurrence } from '../../../../shared/contract/diary.ts';
import type { PlannedOccurrence } from '../../../../shared/contract/series.ts';
import { counted } from '../../../../shared/words.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import styles from './booking.module.css';

type Listed = Occurrence & Partial<PlannedOccurrence>;

const KEPT_BECAUSE = {
  MOVED: 'Stays: moved by itself',
  ATTENDED: 'Stays: attended',
  CANCELLED: 'Stays: cancelled',
  INVOICED: 'Stays: invoiced',
  PAST: 'Stays: past',
};

function Outcome({ action, keptBecause, clashes }: Listed): ReactNode {
  if (clashes.length > 0) return <StatusTag tone="danger">Clash</StatusTag>;
  if (keptBecause) return <StatusTag>{KEPT_BECAUSE[keptBecause]}</StatusTag>;
  if (action === 'REMOVE') return <StatusTag tone="warning">Removed</StatusTag>;
  if (action === 'KEEP') return <StatusTag>Stays</StatusTag>;
  return <StatusTag tone="success">{action === 'ADD' ? 'Added' : 'Free'}</StatusTag>;
}

/** Every date of a series as it would be saved, with what is in the way. */
export function SeriesDates({ occurrences }: { occurrences: Listed[] }): ReactNode {
  const time = useClinicTime();
  return (
    <section className={styles.aside} aria-label="Dates of the series">
      <h2>{counted(occurrences.length, 'date')}</h2>
      <ol className={styles.scrolls} tabIndex={0}>
        {occurrences.map((occurrence, index) => (
          <li key={index} className={styles.occurrence}>
            <span>{time.moment(occurrence.start)}</span>
            <Outcome {...occurrence} />
            {[...occurrence.clashes, ...occurrence.warnings].map(({ message }) => (
              <small key={message}>{message}</small>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
