import type { AdherenceDay } from '../contract/exercise-logs.ts';
import { dayAfter } from './days.ts';

export interface Totals {
  due: number;
  done: number;
  /** Null while nothing has been due. 100 only when nothing was missed. */
  percent: number | null;
}

export function totalsOf(days: AdherenceDay[]): Totals {
  const due = days.reduce((sum, day) => sum + day.due, 0);
  const done = days.reduce((sum, day) => sum + day.done, 0);
  return { due, done, percent: percentOf(done, due) };
}

/** A whole percent, which is 100 only when nothing is missing. */
export function percentOf(part: number, whole: number): number | null {
  return whole ? Math.min(part < whole ? 99 : 100, Math.round((100 * part) / whole)) : null;
}

export function lastDays(days: AdherenceDay[], count: number, today: string): AdherenceDay[] {
  const before = dayAfter(today, -count);
  return days.filter(({ date }) => date > before);
}

/** The days with exercise since the last day that was missed altogether. Rest days do not end it. */
export function streakOf(days: AdherenceDay[]): number {
  const missed = days.findLastIndex(({ due, done }) => due > 0 && done === 0);
  return days.slice(missed + 1).filter(({ done }) => done > 0).length;
}
