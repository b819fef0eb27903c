import type { Dosage } from '../exercise-terms.ts';
import { isDueOn } from '../programmes/prescriptions.ts';
import { weekdayOf } from './days.ts';

export type Frequency = Pick<Dosage, 'weekdays' | 'timesPerDay'>;

/** What of a programme's version says when to exercise. */
export interface Timetable {
  startsOn: string | null;
  endsOn: string | null;
  exercises: Frequency[];
}

/**
 * The sessions that a version asks for on a date, each as the positions of its exercises. The
 * first holds all that are due that day, the second those due at least twice a day, and so on.
 */
export function sessionsDue({ startsOn, endsOn, exercises }: Timetable, date: string): number[][] {
  if ((startsOn && date < startsOn) || (endsOn && date > endsOn)) return [];
  const weekday = weekdayOf(date);
  const times = exercises.map((one) => (isDueOn(one, weekday) ? (one.timesPerDay ?? 1) : 0));
  return Array.from({ length: Math.max(0, ...times) }, (_, session) =>
    times.flatMap((count, position) => (count > session ? [position] : [])),
  );
}
