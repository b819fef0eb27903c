import type { Context } from '../../../platform/context.ts';

export async function revokeFeed(ctx: Context): Promise<{ createdAt: null }> {
  const practitionerId = ctx.actor.membershipId;
  const { numDeletedRows } = await ctx.db
    .deleteFrom('calendarFeeds')
    .where('practitionerId', '=', practitionerId)
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await ctx.audit('feed.revoked', practitionerId);
  return { createdAt: null };
}
