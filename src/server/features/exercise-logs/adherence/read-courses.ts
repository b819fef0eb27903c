import { sql, type RawBuilder } from 'kysely';
import type { Course } from '../../../../shared/adherence/adherence.ts';
import type { Prescription } from '../../../../shared/contract/programmes.ts';
import { groupBy } from '../../../../shared/group-by.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { versionExercises } from '../../programmes/index.ts';

export interface StoredCourse extends Course {
  id: string;
  clientId: string;
  versions: (Course['versions'][number] & { number: number; exercises: Prescription[] })[];
  /** A date for each session done. */
  doneOn: string[];
}

/** Before the client could use the portal, a day with no log was not a day missed. */
const reachedAt = sql<string | null>`least(
  (select min(invited_at) from portal_access where client_id = programmes.client_id),
  (select min(done_at) from exercise_logs where client_id = programmes.client_id))`;

/** The published programmes of these clients, or with these ids. */
export async function readCourses(
  { db, now, clinic }: ClinicContext,
  column: 'id' | 'clientId',
  values: string[],
): Promise<StoredCourse[]> {
  const dayOf = (instant: unknown): RawBuilder<string> =>
    sql`(${instant} at time zone ${clinic.timeZone})::date`;
  const programmes = await db
    .selectFrom('programmes')
    .select([
      'id',
      'clientId',
      dayOf(sql`closed_at`)
        .$castTo<string | null>()
        .as('closedOn'),
    ])
    .select(dayOf(sql`coalesce(${reachedAt}, ${now.toString()})`).as('reachedOn'))
    .select(
      sql<string[]>`to_json(array(
        select done_on from exercise_logs where programme_id = programmes.id and done
      ))`.as('doneOn'),
    )
    .where(column, '=', anyOf(values))
    .where('clientId', 'is not', null)
    .where('status', '<>', 'DRAFT')
    .$narrowType<{ clientId: string }>()
    .orderBy('updatedAt')
    .execute();
  const theirs = sql<boolean>`programme_id = any(${programmes.map(({ id }) => id)}::uuid[])`;
  const versions = await db
    .selectFrom('programmeVersions')
    .select(['programmeId', 'number', 'startsOn', 'endsOn'])
    .select([dayOf(sql`published_at`).as('from'), versionExercises.as('exercises')])
    .where(theirs)
    .where('publishedAt', 'is not', null)
    .orderBy('number')
    .execute();
  const breaks = await db
    .selectFrom('programmeBreaks')
    .select(['programmeId', dayOf(sql`started_at`).as('from'), dayOf(sql`ended_at`).as('to')])
    .where(theirs)
    .execute();

  const versionsOf = groupBy(versions, ({ programmeId }) => programmeId);
  const breaksOf = groupBy(breaks, ({ programmeId }) => programmeId);
  return programmes.map(({ closedOn, reachedOn, ...programme }) => ({
    ...programme,
    versions: versionsOf.get(programme.id) ?? [],
    breaks: [
      { from: '', to: reachedOn },
      ...(breaksOf.get(programme.id) ?? []).map(({ from, to }) => ({ from, to })),
      ...(closedOn ? [{ from: closedOn, to: null }] : []),
    ],
  }));
}
