import { PICTURES_PER_EXERCISE, type Exercise } from '../../../shared/contract/exercises.ts';
import { discardFiles } from '../../platform/discard-files.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import type { Scope } from '../../platform/http/route.ts';
import { isSeenBy, type Viewer } from './access.ts';
import { readPhoto } from './photos.ts';
import { readExercise } from './read-exercise.ts';
import { lockExercise } from './select-exercises.ts';
import { storeFor, type StoredFile } from './stored-files.ts';

export async function addPicture(scope: Scope, { id }: { id: string }): Promise<Exercise> {
  return storeFor(scope, await readPhoto(scope), (ctx, file) => attachPicture(ctx, id, file));
}

async function attachPicture(
  ctx: Viewer,
  id: string,
  { key, bytes }: StoredFile,
): Promise<Exercise> {
  await lockExercise(ctx, id);
  await ctx.db
    .insertInto('exercisePictures')
    .values({ exerciseId: id, fileKey: key, bytes })
    .execute();
  const exercise = await readExercise(ctx, id);
  if (exercise.pictures.length > PICTURES_PER_EXERCISE) {
    throw badInput(
      'file',
      `An exercise can have ${PICTURES_PER_EXERCISE} photos. Remove one first.`,
    );
  }
  await ctx.audit('exercise.updated', id, { fields: ['pictures'] });
  return exercise;
}

export async function removePicture(ctx: Viewer, { id }: { id: string }): Promise<void> {
  const seen = ctx.db.selectFrom('exercises').select('id').where(isSeenBy(ctx, 'library'));
  const { exerciseId, fileKey } = await ctx.db
    .deleteFrom('exercisePictures')
    .where('id', '=', id)
    .where('exerciseId', 'in', seen)
    .returning(['exerciseId', 'fileKey'])
    .executeTakeFirstOrThrow(() => notFound('picture'));
  await discardFiles(ctx, [fileKey]);
  await ctx.audit('exercise.updated', exerciseId, { fields: ['pictures'] });
}
