import { notSignedIn } from '../../../shared/errors.ts';
import { enterClinic, type Context, type GlobalContext } from '../../platform/context.ts';
import type { Authenticate } from '../../platform/http/route.ts';
import { readAccessToken, type Claims } from './access-tokens.ts';

export const authenticate: Authenticate = async (platform, accessToken) => {
  const claims = await readAccessToken(platform, accessToken);
  return (ctx) => admit(ctx, claims);
};

/** Runs on every request, so that a logout or a deactivation holds from the next one. */
export async function admit(global: GlobalContext, claims: Claims): Promise<Context> {
  const { loginId, clinicId, membershipId } = claims;
  const ctx = await enterClinic(global, clinicId, membershipId);
  const member = await ctx.db
    .selectFrom('logins')
    .innerJoin('memberships', 'memberships.userId', 'logins.userId')
    .select(['logins.userId', 'memberships.role', 'memberships.approvalStatus'])
    .where('logins.id', '=', loginId)
    .where('logins.expiresAt', '>', ctx.now.toString())
    .where('memberships.id', '=', membershipId)
    .where('memberships.active', '=', true)
    .where('memberships.approvalStatus', '!=', 'REJECTED')
    .executeTakeFirstOrThrow(() => notSignedIn('This login has ended. Please log in again.'));
  return { ...ctx, actor: { ...member, membershipId, loginId } };
}
