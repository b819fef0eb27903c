import { sql, type RawBuilder } from 'kysely';
import type { Course } from '../../../../shared/adherence/adherence.ts';
import type { Dosage } from '../../../../shared/dosage.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { asJson, rowsOf } from '../../../platform/database/rows.ts';

export interface StoredCourse extends Course {
  id: string;
  clientId: string;
  versions: (Course['versions'][number] & { number: number; exercises: Dosage[] })[];
  /** A date for each session done. */
  doneOn: string[];
}

/** Before the client could use the portal, a day with no log was not a day missed. */
const reachedAt = sql<string | null>`least(
  (select min(invited_at) from portal_access where client_id = programmes.client_id),
  (select min(done_at) from exercise_logs where client_id = programmes.client_id))`;

/** The published programmes of these clients, or with these ids. */
export async function readCourses(
  ctx: ClinicContext,
  column: 'id' | 'clientId',
  values: string[],
): Promise<StoredCourse[]> {
  const { now, clinic } = ctx;
  const dayOf = (instant: unknown): RawBuilder<string> =>
    sql`(${instant} at time zone ${clinic.timeZone})::date`;
  const versions = sql`
    select number, starts_on as "startsOn", ends_on as "endsOn", ${dayOf(sql`published_at`)} as "from",
      array(select dosage from programme_exercises where version_id = v.id order by position) as exercises
    from programme_versions v where programme_id = programmes.id and published_at is not null
    order by number`;
  const breaks = sql`
    select ${dayOf(sql`started_at`)} as "from", ${dayOf(sql`ended_at`)} as "to"
    from programme_breaks where programme_id = programmes.id`;
  const programmes = await rowsOf<StoredCourse & { reachedOn: string; closedOn: string | null }>(
    ctx,
    sql`
      select id, client_id, ${asJson(versions)} as versions, ${asJson(breaks)} as breaks,
        ${dayOf(sql`coalesce(${reachedAt}, ${now.toString()})`)} as reached_on,
        ${dayOf(sql`closed_at`)} as closed_on,
        to_json(array(select done_on from exercise_logs where programme_id = programmes.id and done)) as done_on
      from programmes
      where ${isAmong(column, values)} and client_id is not null and status <> 'DRAFT'
      order by updated_at`,
  );
  return programmes.map(({ id, clientId, versions, breaks, doneOn, reachedOn, closedOn }) => ({
    id,
    clientId,
    versions,
    doneOn,
    breaks: [
      { from: '', to: reachedOn },
      ...breaks,
      ...(closedOn ? [{ from: closedOn, to: null }] : []),
    ],
  }));
}
