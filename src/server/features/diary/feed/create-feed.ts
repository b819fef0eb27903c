import { isoInstant } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { hashToken, randomToken } from '../../../platform/secrets.ts';

export async function createFeed(ctx: Context): Promise<{ createdAt: string; url: string }> {
  const practitionerId = ctx.actor.membershipId;
  const token = randomToken();
  const feed = { tokenHash: hashToken(token), createdAt: isoInstant(ctx.now) };
  await ctx.db
    .insertInto('calendarFeeds')
    .values({ practitionerId, ...feed })
    .onConflict((earlier) => earlier.columns(['clinicId', 'practitionerId']).doUpdateSet(feed))
    .execute();
  await ctx.audit('feed.created', practitionerId);
  return { createdAt: feed.createdAt, url: `${ctx.config.publicUrl}/v1/feeds/${token}/diary.ics` };
}
