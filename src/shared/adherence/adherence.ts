import type { AdherenceDay } from '../contract/exercise-logs.ts';
import { datesFrom, dayAfter } from './days.ts';
import { countSessionsDue, type Timetable } from './due.ts';

/** How far back a programme's days are counted. */
export const DAYS_COUNTED = 366;

/** A published programme's life, in the clinic's dates. */
export interface Course {
  /** Oldest first, each from the day it was published. */
  versions: (Timetable & { from: string })[];
  /** When nothing was asked. One that has always been has an empty `from`; one that lasts, no `to`. */
  breaks: { from: string; to: string | null }[];
}

/** The sessions that each state of the programme asked for on a date. The last is how it ended. */
function askedOn({ versions, breaks }: Course, date: string): number[] {
  let [isClosed, isReopened] = [false, false];
  for (const { from, to } of breaks) {
    if (date < from || date > (to ?? date)) continue;
    if (date === to) isReopened = true;
    else if (date === from) isClosed = true;
    else return [0];
  }
  const before = versions.findLast(({ from }) => from < date);
  const asked = [before ? countSessionsDue(before, date) : 0];
  for (const version of versions)
    if (version.from === date) asked.push(countSessionsDue(version, date));
  if (isClosed) return [...asked, 0];
  return isReopened ? [0, ...asked] : asked;
}

/** Today, and a day on which the programme changed, count only in the client's favour. */
export function adherenceOn(
  course: Course,
  date: string,
  sessions: number,
  today: string,
): AdherenceDay {
  const asked = askedOn(course, date);
  const done = Math.min(sessions, Math.max(...asked));
  const isToday = date === today;
  return {
    date,
    due: isToday ? done : Math.max(done, Math.min(...asked)),
    done,
    extra: sessions - done,
    toDo: isToday ? Math.max(0, asked.at(-1)! - done) : 0,
  };
}

/** From publication to today or the programme's end. `doneOn` has a date for each session done. */
export function adherenceByDay(course: Course, doneOn: string[], today: string): AdherenceDay[] {
  const [first, latest] = [course.versions[0], course.versions.at(-1)];
  if (!first || !latest) return [];
  const closedOn = course.breaks.find(({ to }) => !to)?.from;
  const end = [today, closedOn ?? today, latest.endsOn ?? today].sort()[0]!;
  const last = [end, latest.from, ...doneOn].sort().at(-1)!;
  const sessions = new Map<string, number>();
  for (const date of doneOn) sessions.set(date, (sessions.get(date) ?? 0) + 1);
  const start = [first.from, dayAfter(last, 1 - DAYS_COUNTED)].sort()[1]!;
  return datesFrom(start, last).map((date) =>
    adherenceOn(course, date, sessions.get(date) ?? 0, today),
  );
}

/** Several programmes' days as one row of days. One's extra session is no use to another. */
export function combined(days: AdherenceDay[]): AdherenceDay[] {
  const byDate = new Map<string, AdherenceDay>();
  for (const day of days) {
    const sum = { ...day };
    for (const count of ['due', 'done', 'extra', 'toDo'] as const)
      sum[count] += byDate.get(day.date)?.[count] ?? 0;
    byDate.set(day.date, sum);
  }
  return [...byDate.values()].sort((a, b) => a.date.localeCompare(b.date));
}
