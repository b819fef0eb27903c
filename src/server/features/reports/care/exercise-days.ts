// Adherence is counted by the rule that the client's page uses, so that the two always agree.
import { adherenceByDay } from '../../../../shared/adherence/adherence.ts';
import type { AdherenceDay } from '../../../../shared/contract/exercise-logs.ts';
import type { StoredCourse } from '../../exercise-logs/index.ts';
import type { GroupingDefinition } from '../definition.ts';

export const KEPT_UP = 80;
const FELL_BEHIND = 50;

/** On a column `percent`. */
export const BY_ADHERENCE: GroupingDefinition = {
  label: 'Adherence',
  key: `case when percent >= ${KEPT_UP} then 'high' when percent >= ${FELL_BEHIND} then 'middle' when percent >= 0 then 'low' end`,
  names: {
    high: `${KEPT_UP}% or more`,
    middle: `${FELL_BEHIND}–${KEPT_UP - 1}%`,
    low: `Under ${FELL_BEHIND}%`,
  },
  none: 'No sessions due',
};

/** The days on which something was due. A client who could not log has none. */
export function daysDue(course: StoredCourse, today: string): AdherenceDay[] {
  return adherenceByDay(course, course.doneOn, today).filter(({ due }) => due > 0);
}

export function within(days: AdherenceDay[], from: string, to: string): AdherenceDay[] {
  return days.filter(({ date }) => from <= date && date <= to);
}
