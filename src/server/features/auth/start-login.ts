import type { Tokens } from '../../../shared/contract/auth.ts';
import { forbidden } from '../../../shared/errors.ts';
import type { GlobalContext } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { issueTokens } from './issue-tokens.ts';
import { canBeEntered, membershipsOf } from './memberships-of.ts';

const LOGIN_HOURS = 30 * 24;

/** Signs in a user who has proved who they are: into `membershipId` if that is open to them. */
export async function startLogin(
  ctx: GlobalContext,
  { address, userAgent }: Visit['caller'],
  { userId, membershipId }: { userId: string; membershipId: string | null },
): Promise<Tokens> {
  const memberships = await membershipsOf(ctx.db, userId);
  const open = memberships.filter(canBeEntered);
  const membership = open.find(({ id }) => id === membershipId) ?? open[0] ?? memberships.at(-1);
  if (!membership) throw forbidden('This account belongs to no clinic.');

  const login = await ctx.db
    .insertInto('logins')
    .values({
      userId,
      address,
      userAgent: userAgent.slice(0, 300),
      createdAt: ctx.now.toString(),
      expiresAt: ctx.now.add({ hours: LOGIN_HOURS }).toString(),
    })
    .returning(['id', 'userId'])
    .executeTakeFirstOrThrow();
  return issueTokens(ctx, login, membership, 'login.started');
}
