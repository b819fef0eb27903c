import { notSignedIn } from '../../../shared/errors.ts';
import { inTransaction } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { hashToken } from '../../platform/secrets.ts';
import { signAccessToken } from './access-tokens.ts';
import { admit } from './authenticate.ts';
import { membershipsOf } from './memberships-of.ts';

/** The refresh token stays as it is, so two tabs that refresh at once both succeed. */
export function refreshToken(
  visit: Visit,
  input: { refreshToken: string },
): Promise<{ accessToken: string }> {
  return inTransaction(visit, async (ctx) => {
    const ended = (): Error => notSignedIn('This login has ended. Please log in again.');
    const { loginId, membershipId, userId } = await ctx.db
      .selectFrom('refreshTokens')
      .innerJoin('logins', 'logins.id', 'refreshTokens.loginId')
      .select(['loginId', 'membershipId', 'userId'])
      .where('tokenHash', '=', hashToken(input.refreshToken))
      .executeTakeFirstOrThrow(ended);
    const membership = (await membershipsOf(ctx.db, userId)).find(({ id }) => id === membershipId);
    if (!membership) throw ended();

    const claims = { loginId, membershipId, clinicId: membership.clinicId };
    return { accessToken: await signAccessToken(await admit(ctx, claims), claims) };
  });
}
