import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import { Exercise } from '../../../shared/contract/exercises.ts';
import { notFound } from '../../../shared/errors.ts';
import type { DB } from '../../platform/database/tables.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { isSeenBy, type Place, type Viewer } from './access.ts';

const Stored = Exercise.omit({ video: true, incomingVideo: true, pictures: true, withheld: true });
export type StoredExercise = Pick<Exercise, keyof typeof Stored.shape>;

const COLUMNS = Stored.omit({ uploaderName: true, favourite: true }).keyof().options;

const uploaderName = memberName('exercises.uploaderId');

export function isFavouriteOf({ actorId }: Viewer): RawBuilder<boolean> {
  return sql`exists (
    select from exercise_favourites f
    where f.exercise_id = exercises.id and f.membership_id = ${actorId})`;
}

/** Every read of exercises starts here, so that none escapes the privacy rule. */
export function selectExercises(
  ctx: Viewer,
  place: Place = 'library',
): SelectQueryBuilder<DB, 'exercises', StoredExercise> {
  return ctx.db
    .selectFrom('exercises')
    .select(COLUMNS)
    .select([uploaderName.as('uploaderName'), isFavouriteOf(ctx).as('favourite')])
    .where(isSeenBy(ctx, place))
    .$castTo<StoredExercise>();
}

/** Whoever sees an exercise in the library may change it. Its video and pictures share this lock. */
export function lockExercise(ctx: Viewer, id: string): Promise<StoredExercise> {
  return selectExercises(ctx)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('exercise'));
}
