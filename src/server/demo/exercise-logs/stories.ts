import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import { datesFrom, dayAfter } from '../../../shared/adherence/days.ts';
import { sessionsDue } from '../../../shared/adherence/due.ts';
import { SKIP_REASONS } from '../../../shared/adherence/skip-reasons.ts';
import type { LoggedExercise } from '../../../shared/contract/exercise-logs.ts';
import { wallClockInstant } from '../../../shared/time.ts';
import type { StoredCourse } from '../../features/exercise-logs/index.ts';
import type { DB } from '../../platform/database/tables.ts';
import type { Chance } from '../chance.ts';

export type LogRow = Insertable<DB['exerciseLogs']>;
type FirstToLast = [first: number, last: number];

export interface Story {
  /** The chance that a day's exercise happens. */
  keenness: FirstToLast;
  pain: FirstToLast;
  /** What the last session reports, where it is out of the ordinary. */
  setback?: { pain: number; comment: string };
}

export const KEEN: Story = { keenness: [0.9, 0.95], pain: [5, 1] };
export const STEADY: Story = { keenness: [0.8, 0.7], pain: [4, 2] };
export const LAPSING: Story = { keenness: [1, -0.2], pain: [5, 4] };
export const SETBACKS: Story[] = [
  { pain: 8, comment: 'Slipped on the stairs this morning, and it has been much worse since.' },
  { pain: 6, comment: 'I overdid it in the garden, I think. It ached all night.' },
].map((setback) => ({ keenness: [0.9, 0.9], pain: [5, 2], setback }));

const COMMENTS = [
  'Easier than last week.',
  'Stiff to begin with, better by the second set.',
  'Did these at work in my lunch break.',
  'Not sure I am doing the last one right. Can we check next time?',
  'Slept through the night for the first time in a while.',
  'A bit achy after a long drive.',
];
const HOURS = [8, 18, 13, 20, 10, 16, 21, 7, 12, 15, 19, 22];

interface Telling {
  today: string;
  timeZone: string;
  loginId: string;
  chance: Chance;
}

/** A programme's sessions, from the day after it was prescribed until yesterday. */
export function logsOf(course: StoredCourse, story: Story, telling: Telling): LogRow[] {
  const { today, timeZone, loginId, chance } = telling;
  const dates = datesFrom(dayAfter(course.versions[0]!.from), dayAfter(today, -1));
  const logs = dates.flatMap((doneOn, day): LogRow[] => {
    const along = ([first, last]: FirstToLast): number =>
      first + ((last - first) * day) / dates.length;
    const isSetback = story.setback && day === dates.length - 1;
    if (!isSetback && !chance.happens(along(story.keenness))) return [];

    const version = course.versions.findLast(({ from }) => from < doneOn)!;
    const pain = Math.floor(along(story.pain)) + chance.between(0, 1);
    const sessions = sessionsDue(version, doneOn).filter((_, at) => !at || chance.happens(0.85));
    return sessions.map((positions, at) => {
      const doneAt = wallClockInstant(doneOn, `${String(HOURS[at]).padStart(2, '0')}:00`, timeZone)
        .add({ minutes: chance.between(0, 55) })
        .toString();
      const exercises = positions.map((position, index): LoggedExercise => {
        const { sets = 1 } = version.exercises[position]!;
        if (index > 0 && chance.happens(0.03))
          return { position, skipped: chance.pick(SKIP_REASONS) };
        return { position, setsDone: sets > 1 && chance.happens(0.1) ? sets - 1 : sets };
      });
      return {
        ...{ id: randomUUID(), clientId: course.clientId, programmeId: course.id, loginId },
        ...{ versionNumber: version.number, doneAt, doneOn, receivedAt: doneAt, done: true, pain },
        exercises: JSON.stringify(exercises),
        comment: chance.happens(0.06) ? chance.pick(COMMENTS) : null,
      };
    });
  });
  logs.sort((a, b) => String(a.doneAt).localeCompare(String(b.doneAt)));
  return logs.map((log, at) => (at === logs.length - 1 ? { ...log, ...story.setback } : log));
}
