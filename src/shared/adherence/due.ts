import type { Dosage } from '../dosage.ts';
import { isDueOn } from '../programmes/prescriptions.ts';
import { weekdayOf } from './days.ts';

export type Frequency = Pick<Dosage, 'weekdays' | 'timesPerDay'>;

/** What of a programme's version says when to exercise. */
export interface Timetable {
  startsOn: string | null;
  endsOn: string | null;
  exercises: Frequency[];
}

function timesOn(exercise: Frequency, weekday: number): number {
  return isDueOn(exercise, weekday) ? (exercise.timesPerDay ?? 1) : 0;
}

export function countSessionsDue({ startsOn, endsOn, exercises }: Timetable, date: string): number {
  if ((startsOn && date < startsOn) || (endsOn && date > endsOn)) return 0;
  const weekday = weekdayOf(date);
  return exercises.reduce((most, one) => Math.max(most, timesOn(one, weekday)), 0);
}

/**
 * The sessions that a version asks for on a date, each as the positions of its exercises. The
 * first holds all that are due that day, the second those due at least twice a day, and so on.
 */
export function sessionsDue(timetable: Timetable, date: string): number[][] {
  const times = timetable.exercises.map((one) => timesOn(one, weekdayOf(date)));
  return Array.from({ length: countSessionsDue(timetable, date) }, (_, session) =>
    times.flatMap((count, position) => (count > session ? [position] : [])),
  );
}
