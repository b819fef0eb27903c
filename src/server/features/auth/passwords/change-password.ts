import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { confirmIdentity } from '../proofs/confirm-identity.ts';
import { assertDiffers, hashNewPassword } from './hashing.ts';
import { setPassword } from './set-password.ts';

export async function changePassword(
  scope: Scope,
  { password, ...proof }: Input<typeof contract.changePassword>,
): Promise<void> {
  const { user, change } = await confirmIdentity(scope, proof);
  await assertDiffers(password, user.passwordHash);
  const passwordHash = await hashNewPassword(password, user.email);
  await change(async (ctx) => {
    await setPassword(ctx, user, { passwordHash, keptLoginId: ctx.actor.loginId });
    await ctx.audit('account.password-changed', ctx.actor.membershipId);
  });
}
