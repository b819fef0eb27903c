import { notSignedIn, type ApiError } from '../../../../shared/errors.ts';
import { enterClinic, type Context, type GlobalContext } from '../../../platform/context.ts';
import type { Authenticate } from '../../../platform/http/route.ts';
import { readAccessToken } from '../../../platform/access-tokens.ts';
import { admitToken } from '../api-tokens/admit-token.ts';
import { clinicOfToken } from '../api-tokens/token-text.ts';
import { TEAM_TOKEN, type Claims } from './claims.ts';
import { isLive } from './live-logins.ts';
import { reportActivity } from './report-activity.ts';

/** A request notes activity at most this often, so that reading seldom means a write. */
const ACTIVITY_STEP_SECONDS = 20;

export const authenticate: Authenticate = async (platform, accessToken, { isActivity } = {}) => {
  const clinicId = clinicOfToken(accessToken);
  if (clinicId) return (ctx) => admitToken(ctx, clinicId, accessToken);
  const claims = await readAccessToken<Claims>(platform, TEAM_TOKEN, accessToken);
  return (ctx) => admit(ctx, claims, isActivity);
};

/** Runs on every request, so that a logout or a deactivation holds from the next one. */
export async function admit(
  global: GlobalContext,
  { loginId, clinicId, membershipId }: Claims,
  isActivity = false,
): Promise<Context> {
  const ctx = await enterClinic(global, clinicId, membershipId);
  const aStepAgo = ctx.now.subtract({ seconds: ACTIVITY_STEP_SECONDS }).toString();
  const { wasJustActive, lacksTwoFactor, ...member } = await ctx.db
    .selectFrom('logins')
    .innerJoin('refreshTokens', 'refreshTokens.loginId', 'logins.id')
    .innerJoin('memberships', 'memberships.id', 'refreshTokens.membershipId')
    .innerJoin('users', 'users.id', 'logins.userId')
    .leftJoin('securityRules', 'securityRules.clinicId', 'memberships.clinicId')
    .select(['logins.userId', 'memberships.role', 'memberships.approvalStatus'])
    .select(['memberships.ownTakingsOnly', 'memberships.exportWithheld'])
    .select((eb) => [
      eb('logins.lastActiveAt', '>', aStepAgo).as('wasJustActive'),
      eb('requiresTwoFactor', '=', true).and('totpSecret', 'is', null).as('lacksTwoFactor'),
    ])
    .where('logins.id', '=', loginId)
    .where(isLive(ctx.now))
    .where('memberships.id', '=', membershipId)
    .where('memberships.active', '=', true)
    .where('memberships.approvalStatus', '!=', 'REJECTED')
    .limit(1)
    .executeTakeFirstOrThrow(loginHasEnded);

  const actor = { ...member, membershipId, loginId, lacksTwoFactor: Boolean(lacksTwoFactor) };
  if (isActivity && !wasJustActive) await reportActivity({ ...ctx, actor });
  return { ...ctx, actor };
}

export function loginHasEnded(): ApiError {
  return notSignedIn('This login has ended. Please log in again.');
}
