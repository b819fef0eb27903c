// Adherence is counted by the rule that the client's page uses, so that the two always agree.
import { sql } from 'kysely';
import { adherenceByDay } from '../../../../shared/adherence/adherence.ts';
import type { AdherenceDay } from '../../../../shared/contract/exercise-logs.ts';
import type { Context } from '../../../platform/context.ts';
import { readCourses } from '../../exercise-logs/index.ts';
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

/** On `programmes p`: it was published, and its client could log. */
export const isFollowed = sql`p.status <> 'DRAFT' and coalesce(
  (select true from portal_access where client_id = p.client_id limit 1),
  (select true from exercise_logs where client_id = p.client_id limit 1), false)`;

/** The days of these programmes on which something was due, by programme. */
export async function exerciseDays(
  ctx: Context,
  programmeIds: string[],
  today: string,
): Promise<Map<string, AdherenceDay[]>> {
  const courses = await readCourses(ctx, 'id', programmeIds);
  return new Map(
    courses.map((course) => [
      course.id,
      adherenceByDay(course, course.doneOn, today).filter(({ due }) => due > 0),
    ]),
  );
}

export function within(days: AdherenceDay[], from: string, to: string): AdherenceDay[] {
  return days.filter(({ date }) => from <= date && date <= to);
}
