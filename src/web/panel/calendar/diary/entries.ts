import { isLive } from '../../../../shared/appointment-status.ts';
import type { CalendarHours, Session } from '../../../../shared/contract/calendar.ts';
import type { Attendee } from '../../../../shared/contract/diary.ts';
import { gapsBetween, type Period, type Span, spansByDate } from '../grid/wall-clock.ts';

export type TimeOff = CalendarHours['timeOff'][number];

/** What the diary holds for some dates. */
export interface Diary extends CalendarHours {
  sessions: Session[];
}

/** The part of a session, or of time off, that falls on one date. */
export type Entry = Span & { id: string; date: string } & (
    { session: Session; timeOff?: undefined } | { timeOff: TimeOff; session?: undefined }
  );

/** By date, then by start. */
export function entriesOn(dates: string[], diary: Diary, zone: string): Entry[] {
  const parts = (thing: Period & { id: string }): (Span & { id: string; date: string })[] =>
    spansByDate(thing, dates, zone).map(([date, span]) => ({ ...span, id: thing.id, date }));
  const entries: Entry[] = [
    ...diary.timeOff.flatMap((timeOff) => parts(timeOff).map((part) => ({ ...part, timeOff }))),
    ...diary.sessions.flatMap((session) => parts(session).map((part) => ({ ...part, session }))),
  ];
  return entries.sort((a, b) => a.date.localeCompare(b.date) || a.start - b.start);
}

export function practitionerOf(entry: Entry): string {
  return (entry.session ?? entry.timeOff).practitionerId;
}

/** When a practitioner works on a date; without one, when anybody does. */
export function workingSpans(
  { working }: CalendarHours,
  { date, practitionerId }: { date: string; practitionerId?: string },
  zone: string,
): Span[] {
  return working
    .filter((span) => span.date === date)
    .filter((span) => practitionerId === undefined || span.practitionerId === practitionerId)
    .flatMap((span) => spansByDate(span, [date], zone).map(([, onDate]) => onDate));
}

function minutesShared(these: Span[], those: Span[]): number {
  const shared = these.flatMap((a) =>
    those.map((b) => Math.max(Math.min(a.end, b.end) - Math.max(a.start, b.start), 0)),
  );
  return shared.reduce((sum, minutes) => sum + minutes, 0);
}

export interface Load {
  /** Working time, less time off. */
  available: number;
  /** The part of it that holds no session. */
  free: number;
}

/** How full one practitioner's day is, in minutes. */
export function loadOf(working: Span[], entries: Entry[]): Load {
  const away = entries.filter(({ timeOff }) => timeOff);
  const busy = entries.filter(({ session }) => session?.live);
  return {
    available: minutesShared(working, gapsBetween(away)),
    free: minutesShared(working, gapsBetween([...away, ...busy])),
  };
}

export function isClass({ capacity }: { capacity: number }): boolean {
  return capacity > 1;
}

export function attending({ attendees }: Session): Attendee[] {
  return attendees.filter(({ status }) => isLive(status));
}

/** The client of a one-to-one session. */
export function soleAttendee(session: Session): Attendee | undefined {
  return isClass(session) ? undefined : session.attendees[0];
}

export function countAppointments(entries: Entry[]): number {
  return entries.flatMap(({ session }) => (session ? attending(session) : [])).length;
}

/** The server keeps a completed, cancelled or missed visit where it was. */
export function isSettled(session: Session): boolean {
  return !session.live || session.attendees.some(({ status }) => status === 'COMPLETED');
}
