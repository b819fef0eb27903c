import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import { whileThereIsRoom } from '../../../platform/disk-room.ts';
import type { Job } from '../../../platform/job.ts';
import type { Platform } from '../../../platform/platform.ts';
import { convert } from './convert.ts';
import { Unplayable } from './playable.ts';
import { settleVideo, type Outcome } from './settle-video.ts';
import type { VideoRow } from './video-rows.ts';

const ORIGINAL = 'original';

export interface VideoOrder {
  clinicId: string;
  videoId: string;
  /** How long converting may take. */
  seconds: number;
}

/** Turns the parts of a finished upload into one file that browsers play. */
export const prepareVideo: Job<VideoOrder> = {
  name: 'prepare-video',
  async run(platform, order) {
    const parts = await inClinic(platform, order, ({ db }) =>
      db
        .selectFrom('videoParts')
        .select('fileKey')
        .where('videoId', '=', order.videoId)
        .orderBy('firstByte')
        .execute(),
    );
    // The video has been removed or dealt with meanwhile.
    if (parts.length === 0) return;
    const keys = parts.map(({ fileKey }) => fileKey);
    const outcome = await prepareContent(platform, order, keys);
    await inClinic(platform, order, (ctx) => settleVideo(ctx, order.videoId, outcome));
  },
};

/** Allows ten minutes, and one more for every 20 MB. */
export function queuePreparation(
  ctx: ClinicContext,
  { id, uploadBytes }: Pick<VideoRow, 'id' | 'uploadBytes'>,
  preparation = prepareVideo,
): Promise<void> {
  const seconds = 60 * (10 + Math.floor(uploadBytes / (20 * 2 ** 20)));
  const job = { ...preparation, timeoutSeconds: Math.round(seconds * 1.5) };
  return ctx.enqueue(job, { clinicId: ctx.clinic.id, videoId: id, seconds });
}

/** Joins stored files, and stores the video that they hold in a form that browsers play. */
export async function prepareContent(
  platform: Platform,
  order: VideoOrder,
  keys: string[],
): Promise<Outcome> {
  async function* content(): AsyncGenerator<Buffer> {
    for (const key of keys) yield* await platform.storage.read(key);
  }
  const folder = join(platform.config.dataDir, 'scratch', order.videoId);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true, mode: 0o700 });
  try {
    await pipeline(whileThereIsRoom(folder, content()), createWriteStream(join(folder, ORIGINAL)));
    return await makePlayable(platform, order, folder);
  } catch (error) {
    if (error instanceof Unplayable) return { failure: error.message };
    throw error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function makePlayable(
  { storage }: Platform,
  order: VideoOrder,
  folder: string,
): Promise<Outcome> {
  // A large module, which most starts of the server never need.
  const { measure, repack } = await import('./containers.ts');
  const { path, mediaType, poster } =
    (await convert(folder, ORIGINAL, order.seconds)) ?? (await repack(folder, ORIGINAL));
  const measures = await measure(path);
  const { size: bytes } = await stat(path);
  return {
    file: {
      ...measures,
      mediaType,
      bytes,
      fileKey: await storage.put(order.clinicId, createReadStream(path)),
    },
    poster: poster && {
      posterKey: await storage.put(order.clinicId, Readable.from([poster])),
      posterBytes: poster.length,
    },
  };
}
