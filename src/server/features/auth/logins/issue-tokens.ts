import type { Tokens } from '../../../../shared/contract/auth.ts';
import { forbidden } from '../../../../shared/errors.ts';
import { enterClinic, type GlobalContext } from '../../../platform/context.ts';
import { hashToken, randomToken } from '../../../platform/secrets.ts';
import { assertPasswordStands } from '../passwords/set-password.ts';
import type { User } from '../users/find-user.ts';
import { canBeEntered, type OwnMembership } from '../users/memberships-of.ts';
import { signAccessToken } from '../../../platform/access-tokens.ts';
import { TEAM_TOKEN } from './claims.ts';

/** Gives a login the tokens of one membership, and remembers that as the one used last. */
export async function issueTokens(
  global: GlobalContext,
  { loginId, user, membership }: { loginId: string; user: User; membership: OwnMembership },
  action: 'login.started' | 'login.switched',
): Promise<Tokens> {
  assertCanBeEntered(membership);
  assertPasswordStands(user);
  const { id: membershipId, clinicId } = membership;
  const ctx = await enterClinic(global, clinicId, membershipId);
  const refreshToken = randomToken();
  await ctx.db
    .insertInto('refreshTokens')
    .values({ tokenHash: hashToken(refreshToken), loginId, membershipId })
    .execute();
  await ctx.db
    .updateTable('users')
    .set({ lastMembershipId: membershipId })
    .where('id', '=', user.id)
    .execute();
  await ctx.audit(action, membershipId);
  if (action === 'login.started') await ctx.announce(['devices']);
  const accessToken = await signAccessToken(ctx, TEAM_TOKEN, { loginId, clinicId, membershipId });
  return { accessToken, refreshToken };
}

function assertCanBeEntered(membership: OwnMembership): void {
  if (canBeEntered(membership)) return;
  const { approvalStatus, clinicName } = membership;
  throw approvalStatus === 'REJECTED'
    ? forbidden(`Your request to join ${clinicName} was rejected by its manager.`, 'REJECTED')
    : forbidden(
        `Your account at ${clinicName} has been deactivated. Ask its manager.`,
        'DEACTIVATED',
      );
}
