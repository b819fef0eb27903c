import { sql } from 'kysely';
import { without } from '../../../../shared/working-time.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../billing/index.ts';
import { ClinicClock, loadRota, timeOffOf, workingSpans } from '../../diary/index.ts';
import type { Question, Sql } from '../definition.ts';

interface Practitioner {
  id: string;
  firstDay: string;
  lastDay: string;
}

/**
 * A table of `practitioner_id, spans`: working hours less time off and closed days. Hours have no
 * history, so they count from a practitioner's first session, and for one who has left, to their last.
 */
export async function workingTime(ctx: Context, question: Question): Promise<Sql> {
  const { from, to, today, practitionerId } = question;
  const dayOf = (end: 'min' | 'max'): Sql => sql`(
    (select ${sql.raw(end)}(start) from sessions where practitioner_id = m.id)
    at time zone ${ctx.clinic.timeZone})::date`;
  const practitioners = await rowsOf<Practitioner>(
    ctx,
    sql`
      select id, least(${dayOf('min')}, ${today}) as first_day,
        case when active then ${to} else coalesce(${dayOf('max')}, '0001-01-01') end as last_day
      from memberships m
      where role = 'PRACTITIONER' and approval_status = 'APPROVED' and id = coalesce(${practitionerId}, id)`,
  );
  const clock = new ClinicClock(ctx.clinic.timeZone);
  const ids = practitioners.map(({ id }) => id);
  const rota = await loadRota(ctx, clock, ids, clock.span(from, to));
  const dates = clock.dates(from, to);
  const spans = practitioners.flatMap(({ id, firstDay, lastDay }) => {
    const theirs = dates.filter((date) => firstDay <= date && date <= lastDay);
    const hours = without(workingSpans(rota, id, theirs), timeOffOf(rota, id));
    return hours.map(({ start, end }) => ({ id, start: start / 1000, end: end / 1000 }));
  });
  return sql`(
    select practitioner_id, range_agg(tstzrange(to_timestamp(start), to_timestamp("end"))) as spans
    from unnest(
      ${spans.map(({ id }) => id)}::uuid[],
      ${spans.map(({ start }) => start)}::float8[],
      ${spans.map(({ end }) => end)}::float8[]) as hours (practitioner_id, start, "end")
    group by practitioner_id)`;
}
