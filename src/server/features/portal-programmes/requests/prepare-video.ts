import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import { discardFiles } from '../../../platform/discard-files.ts';
import type { Job } from '../../../platform/job.ts';
import {
  prepareContent,
  queuePreparation,
  type Outcome,
  type VideoOrder,
} from '../../library/index.ts';

/** Takes a client's video through the library's checks and conversion. */
export const prepareRequestVideo: Job<VideoOrder> = {
  name: 'prepare-request-video',
  async run(platform, order) {
    const video = await inClinic(platform, order, ({ db }) =>
      db
        .selectFrom('requestVideos')
        .select('uploadKey')
        .where('id', '=', order.videoId)
        .executeTakeFirst(),
    );
    const uploadKey = video?.uploadKey;
    if (!uploadKey) return;
    const outcome = await prepareContent(platform, order, [uploadKey]);
    await inClinic(platform, order, async (ctx) => {
      await settle(ctx, order.videoId, outcome);
      await discardFiles(ctx, [uploadKey]);
    });
  },
};

export function queueRequestVideo(
  ctx: ClinicContext,
  id: string,
  uploadBytes: number,
): Promise<void> {
  return queuePreparation(ctx, { id, uploadBytes }, prepareRequestVideo);
}

async function settle(ctx: ClinicContext, id: string, outcome: Outcome): Promise<void> {
  const columns =
    'failure' in outcome
      ? { ...outcome, status: 'FAILED' as const }
      : { ...outcome.file, ...outcome.poster, status: 'READY' as const };
  const settled = await ctx.db
    .updateTable('requestVideos')
    .set({ ...columns, uploadKey: null })
    .where((eb) => eb.and({ id, status: 'PROCESSING' }))
    .returning('id')
    .executeTakeFirst();
  if (settled) return ctx.announce(['programmes']);
  // The client was erased meanwhile, or this job ran twice.
  if ('file' in outcome) {
    await discardFiles(ctx, [outcome.file.fileKey, outcome.poster?.posterKey ?? null]);
  }
}
