import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { membershipsOf } from '../users/memberships-of.ts';
import { signAccessToken } from '../../../platform/access-tokens.ts';
import { TEAM_TOKEN } from './claims.ts';
import { admit, loginHasEnded } from './authenticate.ts';

/** The refresh token stays as it is, so two tabs that refresh at once both succeed. */
export function refreshToken(
  visit: Visit,
  input: { refreshToken: string },
): Promise<{ accessToken: string }> {
  return inTransaction(visit, async (ctx) => {
    const { loginId, membershipId, userId } = await ctx.db
      .selectFrom('refreshTokens')
      .innerJoin('logins', 'logins.id', 'refreshTokens.loginId')
      .select(['loginId', 'membershipId', 'userId'])
      .where('tokenHash', '=', hashToken(input.refreshToken))
      .executeTakeFirstOrThrow(loginHasEnded);
    const membership = (await membershipsOf(ctx.db, userId)).find(({ id }) => id === membershipId);
    if (!membership) throw loginHasEnded();

    const claims = { loginId, membershipId, clinicId: membership.clinicId };
    return { accessToken: await signAccessToken(await admit(ctx, claims), TEAM_TOKEN, claims) };
  });
}
