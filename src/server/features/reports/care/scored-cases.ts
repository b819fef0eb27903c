import { sql } from 'kysely';
import { totalsOf } from '../../../../shared/adherence/totals.ts';
import { JUDGED_BY } from '../../../../shared/contract/reports.ts';
import { SCALES } from '../../../../shared/outcome-measures.ts';
import type { Context } from '../../../platform/context.ts';
import { isBetween, rowsOf } from '../../billing/index.ts';
import type { Question, Sql } from '../definition.ts';
import { ATTENDED, bookings } from '../diary/bookings.ts';
import { isChosen } from '../parts.ts';
import { exerciseDays, isFollowed, within } from './exercise-days.ts';

/** A row for each case whose latest score is in the range. `gain` is above 0 for the better. */
export function scoredCases(ctx: Context, question: Question): Sql {
  const scales = JUDGED_BY.map((measure, rank) => ({ measure, rank, ...SCALES[measure] })).filter(
    ({ measure }) => measure === (question.measure ?? measure),
  );
  const visitsUpTo = (date: Sql): Sql => sql`(
    select count(*) from ${bookings(ctx, {})} b
    where b.case_id = c.id and ${sql.raw(ATTENDED)} and b.date <= ${date})`;
  return sql`
    select c.id, c.id as position, c.client_id, c.practitioner_id, c.complaint, c.discharge_reason, c.discharged_on,
      measure, first_date, date, first, latest, gain >= matters as improved, -gain >= matters as worse,
      ${visitsUpTo(sql`scores.date`)} as visits,
      case when gain >= matters then ${visitsUpTo(sql`scores.reached_on`)} end as visits_to_improve
    from (
      select distinct on (case_id) case_id, measure, matters, min(first) as first, min(measured_on) as first_date,
        max(measured_on) as date, min(measured_on) filter (where gain >= matters) as reached_on,
        min(value) filter (where is_latest) as latest, min(gain) filter (where is_latest) as gain
      from (
        select o.case_id, o.measure, o.measured_on, o.value, s.rank, s.matters, first_value(o.value) over series as first,
          (o.value - first_value(o.value) over series) * case when s."lowerIsBetter" then -1 else 1 end as gain,
          lead(o.id) over series is null as is_latest
        from outcomes o
        join json_to_recordset(${JSON.stringify(scales)})
          as s (measure outcome_measure, rank int, matters int, "lowerIsBetter" boolean) using (measure)
        where not o.removed and o.case_id in (select case_id from outcomes where ${isBetween('measuredOn', question)})
        window series as (partition by o.case_id, o.measure order by o.measured_on, o.position)
      ) readings
      group by case_id, measure, rank, matters having min(measured_on) < max(measured_on)
      order by case_id, rank
    ) scores join cases c on c.id = scores.case_id
    where ${isBetween('scores.date', question)} and ${isChosen(question)}`;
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
      from (${cases}) c join programmes p on p.client_id = c.client_id and coalesce(p.case_id, c.id) = c.id
      where ${isFollowed} group by c.id, c.first_date, c.date`,
  );
  const ids = followed.flatMap(({ programmeIds }) => programmeIds);
  const days = await exerciseDays(ctx, ids, question.today);
  const counted = followed.map(({ id, firstDate, date, programmeIds }) => {
    const theirs = programmeIds.flatMap((each) => days.get(each) ?? []);
    return { id, percent: totalsOf(within(theirs, firstDate, date)).percent };
  });
  return sql`
    select * from (${cases}) c
    left join json_to_recordset(${JSON.stringify(counted)}) as counted (id uuid, percent int) using (id)`;
}
