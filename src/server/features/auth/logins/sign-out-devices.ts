import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { confirmPassword } from '../proofs/confirm-identity.ts';
import { endLogins } from './end-logins.ts';

export async function signOutDevices(
  scope: Scope,
  { deviceId, currentPassword }: Input<typeof contract.signOutDevices>,
): Promise<void> {
  const user = await confirmPassword(scope, currentPassword);
  await scope.transaction(async ({ db, actor, audit }) => {
    await audit('login.devices-signed-out', actor.membershipId);
    if (!deviceId) return endLogins(db, user.id, actor.loginId);
    await db
      .deleteFrom('logins')
      .where((eb) => eb.and({ id: deviceId, userId: user.id }))
      .returning('id')
      .executeTakeFirstOrThrow(() => notFound('device'));
  });
}
