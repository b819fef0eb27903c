import type { Session } from '../../../../shared/contract/calendar.ts';
import { attending } from '../../calendar/diary/entries.ts';
import { minutesBetween } from '../time-words.ts';

/** Its time has passed, or nobody is left to be seen in it. */
export function isOver(session: Session, now: string): boolean {
  const present = attending(session);
  const isCompleted = present.length > 0 && present.every(({ status }) => status === 'COMPLETED');
  return !session.live || isCompleted || minutesBetween(now, session.end) <= 0;
}
