import type { Tokens } from '../../../../shared/contract/auth.ts';
import { forbidden } from '../../../../shared/errors.ts';
import type { GlobalContext } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { spendSecondFactor, type SecondFactor } from '../two-factor/second-factor.ts';
import { lockUser } from '../users/find-user.ts';
import { canBeEntered, membershipsOf } from '../users/memberships-of.ts';
import { issueTokens } from './issue-tokens.ts';

const LOGIN_HOURS = 30 * 24;

export interface ProvenUser {
  userId: string;
  /** Entered if it is open to them; else their oldest that is. */
  membershipId: string | null;
  /** From `checkSecondFactor`. */
  secondFactor?: SecondFactor;
}

/**
 * Signs in a user who has proved who they are. Every way to a new login ends here, so this is
 * where one with two-factor on and no `secondFactor` is refused.
 */
export async function startLogin(
  ctx: GlobalContext,
  { address, userAgent }: Visit['caller'],
  { userId, membershipId, secondFactor }: ProvenUser,
): Promise<Tokens> {
  const user = await lockUser(ctx.db, userId);
  await spendSecondFactor(ctx, user, secondFactor);

  const memberships = await membershipsOf(ctx.db, userId);
  const open = memberships.filter(canBeEntered);
  const membership = open.find(({ id }) => id === membershipId) ?? open[0] ?? memberships.at(-1);
  if (!membership) throw forbidden('This account belongs to no clinic.');

  const { id: loginId } = await ctx.db
    .insertInto('logins')
    .values({
      userId,
      address,
      userAgent: userAgent.slice(0, 300),
      createdAt: ctx.now.toString(),
      lastActiveAt: ctx.now.toString(),
      expiresAt: ctx.now.add({ hours: LOGIN_HOURS }).toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return issueTokens(ctx, { loginId, user, membership }, 'login.started');
}
