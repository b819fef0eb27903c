import { reachOf } from '../../../../shared/api-scopes.ts';
import { notSignedIn } from '../../../../shared/errors.ts';
import {
  enterClinic,
  restrictToClinic,
  type Context,
  type GlobalContext,
} from '../../../platform/context.ts';
import { hashToken } from '../../../platform/secrets.ts';

/** Use is noted at most this often, so that a token's requests seldom wait for each other. */
const USE_STEP_MINUTES = 5;

export async function admitToken(
  global: GlobalContext,
  clinicId: string,
  token: string,
): Promise<Context> {
  const { db, now } = global;
  await restrictToClinic(global, clinicId);
  const aStepAgo = now.subtract({ minutes: USE_STEP_MINUTES }).toString();
  const { id, scopes, wasJustUsed, lacksTwoFactor, ...member } = await db
    .selectFrom('apiTokens')
    .innerJoin('memberships', 'memberships.id', 'apiTokens.membershipId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .leftJoin('securityRules', 'securityRules.clinicId', 'memberships.clinicId')
    .select(['apiTokens.id', 'scopes', 'membershipId', 'userId', 'role', 'approvalStatus'])
    .select(['ownTakingsOnly', 'exportWithheld'])
    .select((eb) => [
      eb('lastUsedAt', '>', aStepAgo).as('wasJustUsed'),
      eb('requiresTwoFactor', '=', true).and('totpSecret', 'is', null).as('lacksTwoFactor'),
    ])
    .where('tokenHash', '=', hashToken(token))
    .where((eb) => eb('expiresAt', 'is', null).or('expiresAt', '>', now.toString()))
    .where('memberships.active', '=', true)
    .executeTakeFirstOrThrow(() => notSignedIn('This API token is unknown, revoked or expired.'));

  if (!wasJustUsed) {
    await db
      .updateTable('apiTokens')
      .set({ lastUsedAt: now.toString() })
      .where('id', '=', id)
      .execute();
  }
  return {
    ...(await enterClinic(global, clinicId, member.membershipId)),
    actor: {
      ...member,
      loginId: id,
      lacksTwoFactor: Boolean(lacksTwoFactor),
      reach: reachOf(scopes),
    },
  };
}
