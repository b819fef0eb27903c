import type { Practitioner } from '../../../../shared/contract/team.ts';
import {
  countAppointments,
  entriesOn,
  loadOf,
  practitionerOf,
  workingSpans,
  type Diary,
  type Entry,
  type Load,
} from '../diary/entries.ts';

const ENTRIES_SHOWN = 3;

export interface DaySummary {
  date: string;
  count: number;
  load: Load;
  /** The name of the closed day. */
  closed: string | undefined;
  /** The first names of those with time off other than a break. */
  away: string[];
  firsts: Entry[];
}

/** Each date in brief, for these practitioners together. */
export function summarise(
  dates: string[],
  diary: Diary,
  practitioners: Practitioner[],
  zone: string,
): DaySummary[] {
  const ids = new Set(practitioners.map(({ id }) => id));
  const sessions = diary.sessions.filter((one) => one.live && ids.has(one.practitionerId));
  const all = entriesOn(dates, { ...diary, sessions }, zone);

  return dates.map((date) => {
    const entries = all.filter((entry) => entry.date === date);
    const load = { available: 0, free: 0 };
    const away: string[] = [];
    for (const { id, firstName } of practitioners) {
      const theirs = entries.filter((entry) => practitionerOf(entry) === id);
      const { available, free } = loadOf(
        workingSpans(diary, { date, practitionerId: id }, zone),
        theirs,
      );
      load.available += available;
      load.free += free;
      if (theirs.some(({ timeOff }) => timeOff && timeOff.kind !== 'BREAK')) away.push(firstName);
    }
    return {
      date,
      load,
      away,
      count: countAppointments(entries),
      closed: diary.closedDays.find((closed) => closed.date === date)?.name,
      firsts: entries.filter(({ session }) => session).slice(0, ENTRIES_SHOWN),
    };
  });
}
