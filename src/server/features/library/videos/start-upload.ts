import { Id } from '../../../../shared/contract/fields.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { assertVideoMayGo, isPrescribed } from '../in-use.ts';
import { lockExercise } from '../select-exercises.ts';
import { deleteVideo } from './video-rows.ts';

interface NewUpload {
  id: string;
  size?: number;
  metadata?: Record<string, string | null>;
}

export async function startUpload(ctx: Context, { id, size, metadata }: NewUpload): Promise<void> {
  const exerciseId = Id.safeParse(metadata?.exerciseId).data;
  if (!exerciseId) throw badInput('exerciseId', 'Name the exercise in the upload’s metadata.');
  if (!size) throw badInput('file', 'The file is empty.');
  await lockExercise(ctx, exerciseId);
  await assertVideoMayGo(ctx, exerciseId);

  const earlier = await ctx.db
    .selectFrom('videos')
    .select(['id', 'status', 'uploaderId'])
    .where('exerciseId', '=', exerciseId)
    .where('status', '!=', 'READY')
    .executeTakeFirst();
  if (earlier && earlier.status !== 'FAILED' && earlier.uploaderId !== ctx.actorId) {
    throw conflict('UPLOAD_UNDER_WAY', 'A colleague is adding a video to this exercise.');
  }
  if (earlier) await deleteVideo(ctx, earlier.id);

  const now = ctx.now.toString();
  await ctx.db
    .insertInto('videos')
    .values({
      id,
      exerciseId,
      uploaderId: ctx.actor.membershipId,
      fileName: (metadata?.filename ?? '').replace(/\p{Cc}/gu, '').slice(0, 255),
      uploadBytes: size,
      addedInUseAt: (await isPrescribed(ctx, exerciseId)) ? now : null,
      touchedAt: now,
    })
    .execute();
  await ctx.announce(['library']);
}
