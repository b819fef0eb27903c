import { sql } from 'kysely';
import { FAILED_MAIL_DAYS, type Health } from '../../../shared/contract/dashboard.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lastBackup } from '../backups/index.ts';
import { isPublicHttps } from './is-public-https.ts';

export async function readHealth(ctx: ClinicContext): Promise<Health> {
  const { smtpUrl, publicUrl } = ctx.config;
  const since = ctx.now.subtract({ hours: 24 * FAILED_MAIL_DAYS }).toString();
  const failed = sql<number>`(
    select count(*) from mails where state = 'FAILED' and created_at >= ${since})`;
  const { failedMail, testMailSentAt } = await ctx.db
    .selectFrom('clinics')
    .select(['testMailSentAt', failed.as('failedMail')])
    .executeTakeFirstOrThrow();
  return {
    failedMail,
    mailTested: Boolean(smtpUrl && testMailSentAt),
    publicUrl,
    isPublicHttps: isPublicHttps(publicUrl),
    backup: await lastBackup(ctx),
  };
}
