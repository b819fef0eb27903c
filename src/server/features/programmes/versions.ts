import { sql, type SelectQueryBuilder } from 'kysely';
import type { Content, Prescription } from '../../../shared/contract/programmes.ts';
import { tidied } from '../../../shared/programmes/prescriptions.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';

/** The exercises of the row of `programme_versions`, in order. */
export const versionExercises = sql<Prescription[]>`(
  select coalesce(jsonb_agg(
    e.dosage || jsonb_strip_nulls(jsonb_build_object('exerciseId', e.exercise_id, 'cue', e.cue))
    order by e.position), '[]')
  from programme_exercises e where e.version_id = programme_versions.id)`;

export function selectVersions(
  db: Db,
  programmeId: string,
): SelectQueryBuilder<DB, 'programmeVersions', Content> {
  return db
    .selectFrom('programmeVersions')
    .select(['title', 'description', 'startsOn', 'endsOn', versionExercises.as('exercises')])
    .where('programmeId', '=', programmeId);
}

export function readVersion(
  { db }: ClinicContext,
  programmeId: string,
  number: number,
): Promise<Content | undefined> {
  return selectVersions(db, programmeId).where('number', '=', number).executeTakeFirst();
}

export async function removeDraft({ db }: ClinicContext, programmeId: string): Promise<void> {
  await db
    .deleteFrom('programmeVersions')
    .where('programmeId', '=', programmeId)
    .where('publishedAt', 'is', null)
    .execute();
}

/** Adds an unpublished version. */
export async function writeVersion(
  { db }: ClinicContext,
  programmeId: string,
  number: number,
  { title, description, startsOn, endsOn, exercises }: Content,
): Promise<void> {
  const { id: versionId } = await db
    .insertInto('programmeVersions')
    .values({ programmeId, number, title, description, startsOn, endsOn })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (exercises.length === 0) return;

  const rows = exercises.map(tidied).map(({ exerciseId, cue, ...dosage }, position) => ({
    versionId,
    position,
    exerciseId,
    cue,
    dosage: JSON.stringify(dosage),
  }));
  await db.insertInto('programmeExercises').values(rows).execute();
}

/** From here on, triggers keep the version and its exercises as they are. */
export async function markPublished(
  { db, now, actorId }: ClinicContext,
  programmeId: string,
  number: number,
): Promise<void> {
  await db
    .updateTable('programmeVersions')
    .set({ publishedAt: now.toString(), publishedBy: actorId })
    .where('programmeId', '=', programmeId)
    .where('number', '=', number)
    .execute();
}
