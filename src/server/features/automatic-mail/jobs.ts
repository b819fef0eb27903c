import { sql, type RawBuilder } from 'kysely';
import { AUTOMATIC_LIMITS } from '../../../shared/automatic-mail/kinds.ts';
import { inClinic, type ClinicContext } from '../../platform/context.ts';
import type { Job } from '../../platform/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendNews } from './appointments/send-news.ts';
import { PROGRAMME_IS_NEW_HOURS } from './follow-ups/new-programmes.ts';
import { followUp } from './follow-ups/send-follow-up.ts';
import { sendReminders } from './reminders/send-reminders.ts';
import { MOST_HOURS_EARLY } from './reminders/when-due.ts';
import { readSender, type Sender } from './settings/read-settings.ts';

type Step = (ctx: ClinicContext, sender: Sender) => Promise<void>;

export const sendTimelyMail: Job<object> = {
  name: 'send-timely-mail',
  schedule: '* * * * *',
  run(platform) {
    const now = platform.clock();
    const since = now.subtract({ hours: PROGRAMME_IS_NEW_HOURS });
    const horizon = now.add({ hours: AUTOMATIC_LIMITS.longestLeadHours + MOST_HOURS_EARLY });
    const clinics = sql`clinics_with_timely_mail(${sql.join([now, since, horizon].map(String))})`;
    return inEach(platform, clinics, [sendNews, sendReminders, followUp('PROGRAMME')]);
  },
};

export const sendFollowUps: Job<object> = {
  name: 'send-follow-ups',
  schedule: '41 * * * *',
  run: (platform) =>
    inEach(
      platform,
      sql`clinics_with_follow_ups()`,
      (['MISSED_EXERCISES', 'RECALL', 'OVERDUE_INVOICE'] as const).map(followUp),
    ),
};

/** A step that fails holds up no other. It is not retried, since the next run finds the same work. */
async function inEach(
  platform: Platform,
  clinics: RawBuilder<unknown>,
  steps: Step[],
): Promise<void> {
  const { rows } = await sql<{ clinicId: string }>`select clinic_id from ${clinics}`.execute(
    platform.database.db,
  );
  for (const clinic of rows) {
    for (const step of steps) {
      await inClinic(platform, clinic, async (ctx) => step(ctx, await readSender(ctx))).catch(
        (err: unknown) =>
          platform.log.error({ err, ...clinic }, 'Automatic mail could not be prepared'),
      );
    }
  }
}
