import type { Tokens } from '../../../shared/contract/auth.ts';
import { notFound } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { issueTokens } from './issue-tokens.ts';
import { membershipsOf } from './memberships-of.ts';

export async function switchMembership(
  ctx: Context,
  input: { membershipId: string },
): Promise<Tokens> {
  const { loginId, userId } = ctx.actor;
  const membership = (await membershipsOf(ctx.db, userId)).find(
    ({ id }) => id === input.membershipId,
  );
  if (!membership) throw notFound('membership');
  return issueTokens(ctx, { id: loginId, userId }, membership, 'login.switched');
}
