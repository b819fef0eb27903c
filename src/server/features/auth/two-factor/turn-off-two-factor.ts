import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { confirmIdentity } from '../proofs/confirm-identity.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { openMembershipsOf } from '../users/memberships-of.ts';
import { assertHasTwoFactor, removeTwoFactor } from './remove-two-factor.ts';

export async function turnOffTwoFactor(
  scope: Scope,
  proof: Input<typeof contract.turnOffTwoFactor>,
): Promise<void> {
  const { user, change } = await confirmIdentity(scope, proof);
  assertHasTwoFactor(user);
  await change(async (ctx) => {
    const memberships = await openMembershipsOf(ctx.db, user.id);
    const strict = memberships.find(({ requiresTwoFactor }) => requiresTwoFactor);
    if (strict) throw conflict('TWO_FACTOR_REQUIRED', `${strict.clinicName} requires two-factor.`);

    await removeTwoFactor(ctx.db, user.id);
    await ctx.audit('account.two-factor-off', ctx.actor.membershipId);
    await mailNotice(ctx, user.email, {
      subject: 'Two-factor is off for your Kinehub account',
      text: 'Two-factor was turned off, so your password alone now lets you in.',
    });
  });
}
