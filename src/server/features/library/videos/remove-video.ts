import type { Viewer } from '../access.ts';
import { assertVideoMayGo } from '../in-use.ts';
import { deleteVideo, lockSeenVideo } from './video-rows.ts';

export async function removeVideo(ctx: Viewer, { id }: { id: string }): Promise<void> {
  const { status, exerciseId } = await lockSeenVideo(ctx, id);
  if (status === 'READY') await assertVideoMayGo(ctx, exerciseId);
  await deleteVideo(ctx, id);
  await ctx.audit('video.removed', exerciseId, { videoId: id });
}
