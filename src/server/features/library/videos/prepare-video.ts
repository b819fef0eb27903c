import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Job } from '../../../platform/job.ts';
import type { Platform } from '../../../platform/platform.ts';
import { convert } from './convert.ts';
import { Unplayable } from './playable.ts';
import { settleVideo, type Outcome } from './settle-video.ts';
import type { VideoRow } from './video-rows.ts';

const ORIGINAL = 'original';

interface Order {
  clinicId: string;
  videoId: string;
  /** How long converting may take. */
  seconds: number;
}

/** Turns the parts of a finished upload into one file that browsers play. */
export const prepareVideo: Job<Order> = {
  name: 'prepare-video',
  async run(platform, order) {
    const folder = join(platform.config.dataDir, 'scratch', order.videoId);
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true, mode: 0o700 });
    try {
      if (!(await joinParts(platform, order, join(folder, ORIGINAL)))) return;
      const outcome = await makePlayable(platform, order, folder).catch((error: unknown) => {
        if (error instanceof Unplayable) return { failure: error.message };
        throw error;
      });
      await inClinic(platform, order, (ctx) => settleVideo(ctx, order.videoId, outcome));
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },
};

/** Allows ten minutes, and one more for every 20 MB. */
export function queuePreparation(ctx: ClinicContext, { id, uploadBytes }: VideoRow): Promise<void> {
  const seconds = 60 * (10 + Math.floor(uploadBytes / (20 * 2 ** 20)));
  const job = { ...prepareVideo, timeoutSeconds: Math.round(seconds * 1.5) };
  return ctx.enqueue(job, { clinicId: ctx.clinic.id, videoId: id, seconds });
}

/** False if the video has been removed or dealt with meanwhile. */
async function joinParts(platform: Platform, order: Order, path: string): Promise<boolean> {
  const parts = await inClinic(platform, order, ({ db }) =>
    db
      .selectFrom('videoParts')
      .select('fileKey')
      .where('videoId', '=', order.videoId)
      .orderBy('firstByte')
      .execute(),
  );
  async function* content(): AsyncGenerator<Buffer> {
    for (const { fileKey } of parts) yield* await platform.storage.read(fileKey);
  }
  await pipeline(content, createWriteStream(path));
  return parts.length > 0;
}

async function makePlayable({ storage }: Platform, order: Order, folder: string): Promise<Outcome> {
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
