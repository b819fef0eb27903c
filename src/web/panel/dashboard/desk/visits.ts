import type { Session } from '../../../../shared/contract/calendar.ts';
import type { Attendee } from '../../../../shared/contract/diary.ts';
import { minutesBetween } from '../time-words.ts';

export type Visit = Attendee & Pick<Session, 'start' | 'end' | 'practitionerName' | 'serviceName'>;

export function visitsIn(sessions: Session[]): Visit[] {
  return sessions
    .flatMap((session) => session.attendees.map((attendee) => ({ ...session, ...attendee })))
    .filter(({ status }) => status !== 'CANCELLED');
}

export function isExpected({ status }: Visit): boolean {
  return status === 'BOOKED' || status === 'CONFIRMED';
}

export function hasEnded({ end }: Visit, now: string): boolean {
  return minutesBetween(now, end) <= 0;
}

/** Zero or less while they are in time. */
export function minutesLate(visit: Visit, now: string): number {
  return isExpected(visit) ? minutesBetween(visit.start, now) : 0;
}
