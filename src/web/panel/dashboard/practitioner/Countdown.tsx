import type { ReactNode } from 'react';
import type { Session } from '../../../../shared/contract/calendar.ts';
import type { Day } from '../../../../shared/contract/dashboard.ts';
import { dotted } from '../../../../shared/words.ts';
import { soleAttendee } from '../../calendar/diary/entries.ts';
import { useClinicTime, useInstant } from '../../calendar/diary/use-clinic-time.ts';
import { useFormat } from '../../ui/me.ts';
import { lengthInWords, minutesBetween } from '../time-words.ts';
import styles from './today.module.css';

const nameOf = (session: Session): string =>
  soleAttendee(session)?.clientName ?? session.serviceName;

/** `left` is what remains of today. */
export function Countdown({ day, left }: { day: Day; left: Session[] }): ReactNode {
  const [now, time, format] = [useInstant(), useClinicTime(), useFormat()];
  const coming = left.find(({ start }) => minutesBetween(now, start) > 0);
  const current = left.findLast(({ start }) => minutesBetween(now, start) <= 0);
  const later = day.next?.sessions[0];

  function words(): [string, string] {
    if (coming) {
      return [
        `Next in ${lengthInWords(minutesBetween(now, coming.start))}`,
        dotted(nameOf(coming), format.time(coming.start), coming.roomName),
      ];
    }
    if (current) {
      return [
        `${lengthInWords(minutesBetween(now, current.end))} to go`,
        `${nameOf(current)} is your last today`,
      ];
    }
    const idle = day.closedFor ? `Closed: ${day.closedFor}` : 'Nothing booked today';
    return [
      day.sessions.length > 0 ? 'That was the last for today' : idle,
      later ? `Next: ${time.moment(later.start)}` : 'Your diary has nothing ahead yet.',
    ];
  }
  const [headline, detail] = words();
  return (
    <div role="timer" className={styles.countdown}>
      <strong>{headline}</strong>
      {detail}
    </div>
  );
}
