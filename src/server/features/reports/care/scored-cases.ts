import { sql } from 'kysely';
import { totalsOf } from '../../../../shared/adherence/totals.ts';
import { JUDGED_BY } from '../../../../shared/contract/reports.ts';
import { SCALES } from '../../../../shared/outcome-measures.ts';
import type { Context } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import { isBetween } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { readCourses } from '../../exercise-logs/index.ts';
import type { Question, Sql } from '../definition.ts';
import { ATTENDED, bookingsWhere } from '../diary/bookings.ts';
import { isChosen } from '../parts.ts';
import { daysDue, within } from './exercise-days.ts';

/** A row for each case whose latest score is in the range. `gain` is above 0 for the better. */
export function scoredCases(ctx: Context, question: Question): Sql {
  const scales = JUDGED_BY.map((measure, rank) => ({ measure, rank, ...SCALES[measure] })).filter(
    ({ measure }) => measure === (question.measure ?? measure),
  );
  const scores = sql`
    select measure, matters, min(first) as first, min(measured_on) as first_date,
      max(measured_on) as date, min(measured_on) filter (where gain >= matters) as reached_on,
      min(value) filter (where is_latest) as latest, min(gain) filter (where is_latest) as gain, case_id, rank
    from (
      select o.case_id, o.measure, o.measured_on, o.value, s.rank, s.matters, first_value(o.value) over series as first,
        (o.value - first_value(o.value) over series) * case when s."lowerIsBetter" then -1 else 1 end as gain,
        lead(o.id) over series is null as is_latest
      from (
        select o.* from (select distinct case_id from outcomes where ${isBetween('measuredOn', question)}) scored,
          ${forEach(sql`select * from outcomes where case_id = scored.case_id and not removed`)} o
        offset 0) o
      join json_to_recordset(${JSON.stringify(scales)})
        as s (measure outcome_measure, rank int, matters int, "lowerIsBetter" boolean) using (measure)
      window series as (partition by o.case_id, o.measure order by o.measured_on, o.position)
    ) readings
    group by case_id, measure, rank, matters having min(measured_on) < max(measured_on)`;
  return sql`
    select c.id, c.id as position, c.client_id, c.practitioner_id, c.complaint, c.discharge_reason, c.discharged_on,
      measure, first_date, date, first, latest, gain >= matters as improved, -gain >= matters as worse,
      visits, case when gain >= matters then visits_until_reached end as visits_to_improve
    from (select distinct on (case_id) * from (${scores}) scores order by case_id, rank) scores,
    ${forEach(sql`select * from cases where id = scores.case_id and ${isChosen(question)}`)} c,
    lateral (
      select count(*) filter (where b.date <= scores.date) as visits,
        count(*) filter (where b.date <= scores.reached_on) as visits_until_reached
      from ${bookingsWhere(ctx, sql`a.case_id = c.id and ${sql.raw(ATTENDED)}`)} b) visits
    where ${isBetween('scores.date', question)}`;
}

interface Followed {
  id: string;
  firstDate: string;
  date: string;
  programmeIds: string[];
}

/** Adds `percent`: adherence between the two scores, to the case's programmes and those of no case. */
export async function withAdherence(ctx: Context, question: Question, cases: Sql): Promise<Sql> {
  const followed = await rowsOf<Followed>(
    ctx,
    sql`
      select c.id, c.first_date, c.date, array_agg(p.id::text) as programme_ids
      from (${cases}) c, ${forEach(sql`
        select id from programmes p
        where client_id = c.client_id and coalesce(case_id, c.id) = c.id and status <> 'DRAFT'`)} p
      group by c.id, c.first_date, c.date`,
  );
  const ids = followed.flatMap(({ programmeIds }) => programmeIds);
  const courses = await readCourses(ctx, 'id', ids);
  const days = new Map(courses.map((course) => [course.id, daysDue(course, question.today)]));
  const percents = followed.map(({ id, firstDate, date, programmeIds }) => {
    const theirs = programmeIds.flatMap((each) => days.get(each) ?? []);
    return [id, totalsOf(within(theirs, firstDate, date)).percent] as const;
  });
  // Looked up by key. Joined as a list, the planner reads the whole list again for each case.
  const byCase = sql`${JSON.stringify(Object.fromEntries(percents))}::jsonb`;
  return sql`select *, (${byCase} ->> id::text)::int as percent from (${cases}) c`;
}
