import type { Selectable } from 'kysely';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { discardFiles } from '../../../platform/discard-files.ts';
import type { Videos } from '../../../platform/database/tables.ts';
import { isSeenBy, type Viewer } from '../access.ts';

export type VideoRow = Selectable<Videos>;

/** Locks the exercise and then its video, which is the order that every writer keeps. */
export async function lockVideo(ctx: ClinicContext, id: string): Promise<VideoRow | undefined> {
  const video = ctx.db.selectFrom('videos').where('id', '=', id);
  await ctx.db
    .selectFrom('exercises')
    .select('id')
    .where('id', '=', video.select('exerciseId'))
    .forNoKeyUpdate()
    .execute();
  return video.selectAll().forNoKeyUpdate().executeTakeFirst();
}

export async function lockSeenVideo(ctx: Viewer, id: string): Promise<VideoRow> {
  const video = await lockVideo(ctx, id);
  if (!video) throw notFound('video');
  await ctx.db
    .selectFrom('exercises')
    .select('id')
    .where('id', '=', video.exerciseId)
    .where(isSeenBy(ctx, 'library'))
    .executeTakeFirstOrThrow(() => notFound('video'));
  return video;
}

export async function deleteParts(ctx: ClinicContext, videoId: string): Promise<void> {
  const parts = await ctx.db
    .deleteFrom('videoParts')
    .where('videoId', '=', videoId)
    .returning('fileKey')
    .execute();
  await discardFiles(
    ctx,
    parts.map(({ fileKey }) => fileKey),
  );
}

export async function deleteVideo(ctx: ClinicContext, id: string): Promise<void> {
  await deleteParts(ctx, id);
  const { fileKey, posterKey, captionsKey } = await ctx.db
    .deleteFrom('videos')
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await discardFiles(ctx, [fileKey, posterKey, captionsKey]);
}

/** Keeps the reason for its exercise to show, and nothing of the file. */
export async function failVideo(
  ctx: ClinicContext,
  video: VideoRow,
  failure: string,
): Promise<void> {
  await deleteParts(ctx, video.id);
  await discardFiles(ctx, [video.posterKey, video.captionsKey]);
  await ctx.db
    .updateTable('videos')
    .set({ status: 'FAILED', failure, posterKey: null, captionsKey: null })
    .where('id', '=', video.id)
    .execute();
  await ctx.announce(['library']);
}
