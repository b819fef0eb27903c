import { sql } from 'kysely';
import { without, type Stretch } from '../../../../shared/working-time.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { loadRota, timeOffOf, workingSpans, type ClinicClock } from '../../diary/index.ts';
import type { Question, Sql } from '../definition.ts';

interface Practitioner {
  id: string;
  firstDay: string;
  lastDay: string;
}

/**
 * By practitioner: working hours less time off and closed days. Hours have no
 * history, so they count from a practitioner's first session, and for one who has left, to their last.
 */
export async function workingTime(
  ctx: Context,
  clock: ClinicClock,
  question: Question,
): Promise<Map<string, Stretch[]>> {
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
  const ids = practitioners.map(({ id }) => id);
  const rota = await loadRota(ctx, clock, ids, clock.span(from, to));
  const dates = clock.dates(from, to);
  return new Map(
    practitioners.map(({ id, firstDay, lastDay }) => {
      const theirs = dates.filter((date) => firstDay <= date && date <= lastDay);
      return [id, without(workingSpans(rota, id, theirs), timeOffOf(rota, id))];
    }),
  );
}
