import type { ClinicContext } from '../../../platform/context.ts';
import { discardFiles } from '../../../platform/discard-files.ts';
import { isVideoHeld, VIDEO_IS_HELD } from '../in-use.ts';
import { deleteParts, deleteVideo, failVideo, lockVideo, type VideoRow } from './video-rows.ts';

interface Prepared {
  file: Pick<VideoRow, 'fileKey' | 'mediaType' | 'bytes' | 'seconds' | 'width' | 'height'>;
  poster?: Pick<VideoRow, 'posterKey' | 'posterBytes'>;
}
export type Outcome = Prepared | { failure: string };

/** Lets a prepared video take the place of its exercise's earlier one, or records why it cannot. */
export async function settleVideo(ctx: ClinicContext, id: string, outcome: Outcome): Promise<void> {
  const locked = await lockVideo(ctx, id);
  const video = locked?.status === 'PROCESSING' ? locked : undefined;
  if ('failure' in outcome) return video && failVideo(ctx, video, outcome.failure);

  const { file, poster } = outcome;
  // The earlier video may have been prescribed while this one was on its way.
  if (!video || (await isVideoHeld(ctx, video.exerciseId))) {
    await discardFiles(ctx, [file.fileKey, poster?.posterKey ?? null]);
    return video && failVideo(ctx, video, VIDEO_IS_HELD);
  }

  const earlier = await ctx.db
    .selectFrom('videos')
    .select('id')
    .where((eb) => eb.and({ exerciseId: video.exerciseId, status: 'READY' }))
    .executeTakeFirst();
  if (earlier) await deleteVideo(ctx, earlier.id);
  await deleteParts(ctx, id);
  if (poster) await discardFiles(ctx, [video.posterKey]);
  await ctx.db
    .updateTable('videos')
    .set({ ...file, ...poster, status: 'READY', touchedAt: ctx.now.toString() })
    .where('id', '=', id)
    .execute();
  await ctx.announce(['library']);
}
