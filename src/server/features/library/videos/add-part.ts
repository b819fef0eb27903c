import { conflict, notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import type { StoredFile } from '../stored-files.ts';
import { queuePreparation } from './prepare-video.ts';
import { lockVideo } from './video-rows.ts';

/** Of two requests that sent the same bytes, perhaps to two servers, the first to end counts. */
export async function addPart(
  ctx: Context,
  id: string,
  firstByte: number,
  { key, bytes }: StoredFile,
): Promise<void> {
  const video = await lockVideo(ctx, id);
  if (!video || video.status === 'FAILED') throw notFound('upload');
  if (video.receivedBytes !== firstByte) {
    throw conflict('WRONG_OFFSET', 'Another request has sent this part of the file.');
  }

  const receivedBytes = firstByte + bytes;
  const isWhole = receivedBytes === video.uploadBytes;
  await ctx.db
    .insertInto('videoParts')
    .values({ videoId: id, firstByte, bytes, fileKey: key })
    .execute();
  await ctx.db
    .updateTable('videos')
    .set({
      receivedBytes,
      status: isWhole ? 'PROCESSING' : 'UPLOADING',
      touchedAt: ctx.now.toString(),
    })
    .where('id', '=', id)
    .execute();
  if (!isWhole) return;

  await queuePreparation(ctx, video);
  await ctx.audit('video.uploaded', video.exerciseId, { videoId: id, bytes: receivedBytes });
  await ctx.announce(['library']);
}
