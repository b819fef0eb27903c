import type { Context } from '../../../platform/context.ts';

export async function readFeed(ctx: Context): Promise<{ createdAt: string | null }> {
  const feed = await ctx.db
    .selectFrom('calendarFeeds')
    .select('createdAt')
    .where('practitionerId', '=', ctx.actor.membershipId)
    .executeTakeFirst();
  return feed ?? { createdAt: null };
}
