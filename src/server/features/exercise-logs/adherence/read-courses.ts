import { sql } from 'kysely';
import type { Course } from '../../../../shared/adherence/adherence.ts';
import type { Prescription } from '../../../../shared/contract/programmes.ts';
import { dateInZone } from '../../../../shared/time.ts';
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
  const programmes = await db
    .selectFrom('programmes')
    .select(['id', 'clientId', 'closedAt', reachedAt.as('reachedAt')])
    .select(
      sql<string[]>`array(
        select done_on::text from exercise_logs where programme_id = programmes.id and done
      )`.as('doneOn'),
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
    .select(['programmeId', 'number', 'publishedAt', 'startsOn', 'endsOn'])
    .select(versionExercises.as('exercises'))
    .where(theirs)
    .where('publishedAt', 'is not', null)
    .orderBy('number')
    .execute();
  const breaks = await db.selectFrom('programmeBreaks').selectAll().where(theirs).execute();

  const dayOf = (instant: string): string => dateInZone(instant, clinic.timeZone);
  return programmes.map(({ closedAt, reachedAt, ...programme }) => ({
    ...programme,
    versions: versions
      .filter(({ programmeId }) => programmeId === programme.id)
      .map((version) => ({ ...version, from: dayOf(version.publishedAt!) })),
    breaks: [
      { from: '', to: dayOf(reachedAt ?? now.toString()) },
      ...breaks
        .filter(({ programmeId }) => programmeId === programme.id)
        .map(({ startedAt, endedAt }) => ({ from: dayOf(startedAt), to: dayOf(endedAt) })),
      ...(closedAt ? [{ from: dayOf(closedAt), to: null }] : []),
    ],
  }));
}
