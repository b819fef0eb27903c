import type { Exercise, OpenedExercise } from '../../../shared/contract/exercises.ts';
import { notFound } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import type { Viewer } from './access.ts';
import { isInProgramme, isVideoHeld } from './in-use.ts';
import { selectExercises } from './select-exercises.ts';
import { withMedia } from './with-media.ts';

export async function readExercise(ctx: Viewer, id: string): Promise<Exercise> {
  const stored = await selectExercises(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('exercise'));
  const [exercise] = await withMedia(ctx, [stored]);
  return exercise!;
}

export async function openExercise(ctx: Context, { id }: { id: string }): Promise<OpenedExercise> {
  const exercise = await readExercise(ctx, id);
  if (exercise.clientId) await auditOpening(ctx, 'exercise.clips-opened', exercise.clientId);
  return {
    ...exercise,
    inProgramme: await isInProgramme(ctx, id),
    videoIsHeld: await isVideoHeld(ctx, id),
  };
}
