import type { Session } from '../../../../shared/contract/calendar.ts';
import type { Attendee } from '../../../../shared/contract/diary.ts';
import { minutesBetween } from '../time-words.ts';

export type Visit = Attendee & { session: Session };

export function visitsIn(sessions: Session[]): Visit[] {
  return sessions
    .flatMap((session) => session.attendees.map((attendee) => ({ ...attendee, session })))
    .filter(({ status }) => status !== 'CANCELLED');
}

export function isExpected({ status }: Visit): boolean {
  return status === 'BOOKED' || status === 'CONFIRMED';
}

export function hasEnded({ session }: Visit, now: string): boolean {
  return minutesBetween(now, session.end) <= 0;
}

/** Zero or less while they are in time. */
export function minutesLate(visit: Visit, now: string): number {
  return isExpected(visit) ? minutesBetween(visit.session.start, now) : 0;
}
