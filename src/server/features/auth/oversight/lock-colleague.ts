import { conflict, notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { lockUser, type User } from '../users/find-user.ts';

/** The user behind a membership, if a manager has a say over their account. */
export async function lockColleague(ctx: Context, membershipId: string): Promise<User> {
  const { userId, active, approvalStatus } = await ctx.db
    .selectFrom('memberships')
    .select(['userId', 'active', 'approvalStatus'])
    .where('id', '=', membershipId)
    .executeTakeFirstOrThrow(() => notFound('team member'));
  if (userId === ctx.actor.userId) {
    throw conflict('OWN_ACCOUNT', 'For your own account, use the Account screen.');
  }
  if (!active || approvalStatus !== 'APPROVED') {
    throw conflict('NOT_ON_TEAM', 'This is only for active, approved team members.');
  }
  return lockUser(ctx.db, userId);
}
