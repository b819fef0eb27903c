import { buffer } from 'node:stream/consumers';
import { discardFiles } from '../../../platform/discard-files.ts';
import type { Scope } from '../../../platform/http/route.ts';
import type { Viewer } from '../access.ts';
import { readPhoto } from '../photos.ts';
import { storeFor, type StoredFile } from '../stored-files.ts';
import { readCaptions } from './read-captions.ts';
import { lockSeenVideo } from './video-rows.ts';

export async function setPoster(scope: Scope, { id }: { id: string }): Promise<void> {
  await storeFor(scope, await readPhoto(scope), (ctx, file) => swap(ctx, id, 'poster', file));
}

export async function setCaptions(scope: Scope, { id }: { id: string }): Promise<{ cues: number }> {
  const { webVtt, cues } = readCaptions(await buffer(await scope.storage.read(scope.upload().key)));
  await storeFor(scope, Buffer.from(webVtt), (ctx, file) => swap(ctx, id, 'captions', file));
  return { cues };
}

export function removeCaptions(ctx: Viewer, { id }: { id: string }): Promise<void> {
  return swap(ctx, id, 'captions', null);
}

async function swap(
  ctx: Viewer,
  id: string,
  part: 'poster' | 'captions',
  file: StoredFile | null,
): Promise<void> {
  const video = await lockSeenVideo(ctx, id);
  await ctx.db
    .updateTable('videos')
    .set(`${part}Key`, file?.key ?? null)
    .set(`${part}Bytes`, file?.bytes ?? null)
    .where('id', '=', id)
    .execute();
  await discardFiles(ctx, [video[`${part}Key`]]);
  await ctx.audit('video.updated', video.exerciseId, { fields: [part] });
}
