import { sql } from 'kysely';
import { AUTOMATIC_LIMITS } from '../../../shared/automatic-mail/kinds.ts';
import { inClinic, type ClinicContext } from '../../platform/context.ts';
import { rowsOf } from '../../platform/database/rows.ts';
import type { Job } from '../../platform/job.ts';
import type { Platform } from '../../platform/platform.ts';
import { sendNews } from './appointments/send-news.ts';
import { PROGRAMME_IS_NEW_HOURS } from './follow-ups/new-programmes.ts';
import { followUp } from './follow-ups/send-follow-up.ts';
import { sendReminders } from './reminders/send-reminders.ts';
import { MOST_HOURS_EARLY } from './reminders/when-due.ts';
import { readSender, type Sender } from './settings/read-settings.ts';

type Step = (ctx: ClinicContext, sender: Sender) => Promise<void>;

interface Timely {
  clinicId: string;
  hasNews: boolean;
  hasVisits: boolean;
  hasProgrammes: boolean;
}

export const sendTimelyMail: Job<object> = {
  name: 'send-timely-mail',
  schedule: '* * * * *',
  async run(platform) {
    const now = platform.clock();
    const since = now.subtract({ hours: PROGRAMME_IS_NEW_HOURS });
    const horizon = now.add({ hours: AUTOMATIC_LIMITS.longestLeadHours + MOST_HOURS_EARLY });
    const clinics = sql`select * from clinics_with_timely_mail(${sql.join([now, since, horizon].map(String))})`;
    for (const { clinicId, ...work } of await rowsOf<Timely>(platform.database, clinics)) {
      if (work.hasNews) await take(platform, clinicId, sendNews);
      if (work.hasVisits) await take(platform, clinicId, sendReminders);
      if (work.hasProgrammes) await take(platform, clinicId, followUp('PROGRAMME'));
    }
  },
};

export const sendFollowUps: Job<object> = {
  name: 'send-follow-ups',
  schedule: '41 * * * *',
  async run(platform) {
    const clinics = sql`select clinic_id from clinics_with_follow_ups()`;
    for (const { clinicId } of await rowsOf<{ clinicId: string }>(platform.database, clinics)) {
      for (const kind of ['MISSED_EXERCISES', 'RECALL', 'OVERDUE_INVOICE'] as const)
        await take(platform, clinicId, followUp(kind));
    }
  },
};

/** A step that fails holds up no other. It is not retried, since the next run finds the same work. */
function take(platform: Platform, clinicId: string, step: Step): Promise<void> {
  return inClinic(platform, { clinicId }, async (ctx) => step(ctx, await readSender(ctx))).catch(
    (err: unknown) => platform.log.error({ err, clinicId }, 'Automatic mail could not be prepared'),
  );
}
