import type { ReactNode } from 'react';
import type { AdherenceDay } from '../../../shared/contract/exercise-logs.ts';
import type { Format } from '../../../shared/format.ts';
import { dayInWords, SHORT_DATE, stateOf } from './day-words.ts';
import styles from './progress.module.css';

/** A picture to go with words that say the same. */
export function DayStrip({ days, format }: { days: AdherenceDay[]; format: Format }): ReactNode {
  return (
    <div className={styles.strip} aria-hidden>
      {days.map((day) => (
        <span
          key={day.date}
          className={styles.dot}
          data-state={stateOf(day)}
          title={`${format.date(day.date, SHORT_DATE)}: ${dayInWords(day)}`}
        />
      ))}
    </div>
  );
}
