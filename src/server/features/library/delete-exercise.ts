import { conflict, forbidden } from '../../../shared/errors.ts';
import { discardFiles } from '../../platform/discard-files.ts';
import type { Viewer } from './access.ts';
import { isInProgramme } from './in-use.ts';
import { lockExercise } from './select-exercises.ts';
import { deleteVideo } from './videos/video-rows.ts';
import { readMedia } from './with-media.ts';

export async function deleteExercise(ctx: Viewer, { id }: { id: string }): Promise<void> {
  const { uploaderId } = await lockExercise(ctx, id);
  if (uploaderId !== ctx.actorId) {
    throw forbidden('Only the person who added an exercise can delete it. Archive it instead.');
  }
  if (await isInProgramme(ctx, id)) {
    throw conflict('EXERCISE_IN_USE', 'A programme holds this exercise. Archive it instead.');
  }

  const { videos, pictures } = await readMedia(ctx, [id]);
  for (const video of videos) await deleteVideo(ctx, video.id);
  await discardFiles(
    ctx,
    pictures.map(({ fileKey }) => fileKey),
  );
  await ctx.db.deleteFrom('exercises').where('id', '=', id).execute();
  await ctx.audit('exercise.deleted', id);
}
