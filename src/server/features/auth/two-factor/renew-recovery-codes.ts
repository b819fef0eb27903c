import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { confirmIdentity } from '../proofs/confirm-identity.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { issueRecoveryCodes } from './recovery-codes.ts';
import { assertHasTwoFactor } from './remove-two-factor.ts';

export async function renewRecoveryCodes(
  scope: Scope,
  proof: Input<typeof contract.renewRecoveryCodes>,
): Promise<contract.RecoveryCodes> {
  const { user, change } = await confirmIdentity(scope, proof);
  assertHasTwoFactor(user);
  return change(async (ctx) => {
    await ctx.audit('account.recovery-codes-renewed', ctx.actor.membershipId);
    await mailNotice(ctx, user.email, {
      subject: 'You have new Kinehub recovery codes',
      text: 'New recovery codes were made for your account. The old ones no longer work.',
    });
    return issueRecoveryCodes(ctx, user.id);
  });
}
