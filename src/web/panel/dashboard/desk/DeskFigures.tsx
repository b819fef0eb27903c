import type { ReactNode } from 'react';
import type { Day } from '../../../../shared/contract/dashboard.ts';
import { dotted } from '../../../../shared/words.ts';
import { useClinicTime, useInstant } from '../../calendar/diary/use-clinic-time.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { Figures } from '../Figures.tsx';
import { hasEnded, isExpected, minutesLate, visitsIn } from './visits.ts';

export function DeskFigures({ day }: { day: Day | undefined }): ReactNode {
  const [now, time, format] = [useInstant(), useClinicTime(), useFormat()];
  const { totalUnreadCount } = useMe();
  const today = visitsIn(day?.sessions ?? []);
  const next = visitsIn(day?.next?.sessions ?? []);
  const count = (visits: unknown[]): ReactNode => (day ? visits.length : '–');
  const [done, missed] = ['COMPLETED', 'NO_SHOW'].map(
    (wanted) => today.filter(({ status }) => status === wanted).length,
  );
  const toCome = today.filter((visit) => isExpected(visit) && !hasEnded(visit, now));
  const late = toCome.filter((visit) => minutesLate(visit, now) > 0).length;
  const first = toCome[0] && `Next at ${format.time(toCome[0].start)}`;
  const unconfirmed = next.filter(({ status }) => status === 'BOOKED').length;

  return (
    <Figures
      figures={[
        {
          label: 'Booked today',
          value: count(today),
          note:
            day?.closedFor && today.length === 0
              ? `Closed: ${day.closedFor}`
              : dotted(!!done && `${done} completed`, !!missed && `${missed} missed`),
        },
        {
          label: 'Still to come',
          value: count(toCome),
          note: late > 0 ? `${late} running late` : (first ?? (day && 'Nobody else today')),
          isUrgent: late > 0,
        },
        {
          label: day?.next ? `Booked on ${time.day(day.next.date)}` : 'Booked on a later day',
          value: count(next),
          note: next.length > 0 && `${unconfirmed} not yet confirmed`,
        },
        {
          label: 'Messages to read',
          value: totalUnreadCount,
          note: totalUnreadCount > 0 ? 'From the clients’ portal' : 'None is waiting',
        },
      ]}
    />
  );
}
