import type * as contract from '../../../../shared/contract/account.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { confirmIdentity } from '../proofs/confirm-identity.ts';
import { newTotpSecret } from './totp.ts';

export interface PendingSecret {
  secret: string;
  /** Guesses at the first code are not counted, so only the login that saw the secret may try. */
  loginId: string;
}

/** The secret counts only once a code from it has come back. Until then an older one stays. */
export async function setUpTwoFactor(
  scope: Scope,
  proof: Input<typeof contract.setUpTwoFactor>,
): Promise<Output<typeof contract.setUpTwoFactor>> {
  const { user, change } = await confirmIdentity(scope, proof);
  const setup = newTotpSecret(user.email);
  const pending: PendingSecret = { secret: setup.secret, loginId: scope.actor.loginId };
  const pendingTotpSecret = await scope.secrets.seal(pending);
  await change(({ db }) =>
    db.updateTable('users').set({ pendingTotpSecret }).where('id', '=', user.id).execute(),
  );
  return setup;
}
