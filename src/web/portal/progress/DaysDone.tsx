import type { ReactNode } from 'react';
import { lastDays, streakOf, totalsOf } from '../../../shared/adherence/totals.ts';
import type { AdherenceDay } from '../../../shared/contract/exercise-logs.ts';
import { DayCalendar } from '../../lib/progress/DayCalendar.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat } from '../ui/context.ts';
import styles from './progress.module.css';

export function DaysDone({ days, today }: { days: AdherenceDay[]; today: string }): ReactNode {
  const format = useFormat();
  const daysDone = days.filter(({ done, extra }) => done + extra > 0).length;
  const week = totalsOf(lastDays(days, 7, today));
  const streak = streakOf(days);
  return (
    <Card title="Days done">
      {daysDone === 0 ? (
        <p>Finish a session, and its day fills in here.</p>
      ) : (
        <div className={styles.figures}>
          <p>
            <strong>{daysDone}</strong> {daysDone === 1 ? 'day' : 'days'} so far
          </p>
          {streak > 1 && (
            <p>
              <strong>{streak}</strong> days in a row
            </p>
          )}
          {week.done > 0 && (
            <p>
              <strong>
                {week.done}/{week.due}
              </strong>{' '}
              sessions in 7 days
            </p>
          )}
        </div>
      )}
      <DayCalendar days={days} today={today} format={format} />
    </Card>
  );
}
