import { sql } from 'kysely';
import { ABANDONED_UPLOAD_HOURS } from '../../../../shared/contract/videos.ts';
import { inClinic, type ClinicContext } from '../../../platform/context.ts';
import type { Job } from '../../../platform/job.ts';
import { failVideo, lockVideo } from './video-rows.ts';

const REASONS: Record<string, string | undefined> = {
  UPLOADING: 'The upload was never finished. Upload the file again.',
  PROCESSING: 'The server could not prepare the video within a day. Upload the file again.',
};

export const sweepUploads: Job = {
  name: 'sweep-video-uploads',
  schedule: '23 * * * *',
  async run(platform) {
    const before = platform.clock().subtract({ hours: ABANDONED_UPLOAD_HOURS }).toString();
    const { rows } = await sql<{ id: string }>`
      select clinics_with_stalled_videos(${before}) as id`.execute(platform.database.db);
    for (const { id } of rows) {
      await inClinic(platform, { clinicId: id }, (ctx) => giveUpStalled(ctx, before));
    }
  },
};

async function giveUpStalled(ctx: ClinicContext, before: string): Promise<void> {
  const stalled = await ctx.db
    .selectFrom('videos')
    .select(['id', 'touchedAt'])
    .where('status', 'in', ['UPLOADING', 'PROCESSING'])
    .where('touchedAt', '<', before)
    .execute();
  for (const { id, touchedAt } of stalled) {
    const video = await lockVideo(ctx, id);
    const reason = video?.touchedAt === touchedAt && REASONS[video.status];
    if (reason) await failVideo(ctx, video, reason);
  }
}
