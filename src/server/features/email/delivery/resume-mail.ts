import { sql } from 'kysely';
import { inClinic } from '../../../platform/context.ts';
import { discardFiles } from '../../../platform/discard-files.ts';
import type { Job } from '../../../platform/job.ts';
import { wakeDelivery } from './deliver-due.ts';

/** Picks up mail that a crash or a restored backup left without a job, and drops old uploads. */
export const resumeMail: Job = {
  name: 'resume-mail',
  schedule: '*/2 * * * *',
  async run(platform) {
    const now = platform.clock().toString();
    const { rows } = await sql<{ clinicId: string }>`
      select clinic_id from clinics_with_mail_due(${now})
    `.execute(platform.database.db);
    for (const clinic of rows) {
      await inClinic(platform, clinic, async (ctx) => {
        await wakeDelivery(ctx, 'single');
        await wakeDelivery(ctx, 'group');
        const old = await ctx.db
          .deleteFrom('mailUploads')
          .where('keptUntil', '<=', now)
          .returning('fileKey')
          .execute();
        await discardFiles(
          ctx,
          old.map(({ fileKey }) => fileKey),
        );
      });
    }
  },
};
