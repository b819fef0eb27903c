import type { Tokens } from '../../../../shared/contract/auth.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { lockUser } from '../users/find-user.ts';
import { membershipsOf } from '../users/memberships-of.ts';
import { loginHasEnded } from './authenticate.ts';
import { issueTokens } from './issue-tokens.ts';

export async function switchMembership(
  ctx: Context,
  input: { membershipId: string },
): Promise<Tokens> {
  const { loginId, userId } = ctx.actor;
  const user = await lockUser(ctx.db, userId);
  // A logout in another tab may have come first.
  const login = ctx.db.selectFrom('logins').select('id').where('id', '=', loginId);
  await login.forKeyShare().executeTakeFirstOrThrow(loginHasEnded);

  const memberships = await membershipsOf(ctx.db, userId);
  const membership = memberships.find(({ id }) => id === input.membershipId);
  if (!membership) throw notFound('membership');
  return issueTokens(ctx, { loginId, user, membership }, 'login.switched');
}
