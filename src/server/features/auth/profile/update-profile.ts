import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { lockUser } from '../users/find-user.ts';
import { readProfile } from './read-profile.ts';

export async function updateProfile(
  ctx: Context,
  { version, ...changes }: Input<typeof contract.updateProfile>,
): Promise<contract.Profile> {
  const user = await lockUser(ctx.db, ctx.actor.userId);
  assertVersion('profile', user.version, version);
  await ctx.db
    .updateTable('users')
    .set({ ...changes, version: user.version + 1 })
    .where('id', '=', user.id)
    .execute();
  await ctx.audit('account.updated', ctx.actor.membershipId, { fields: Object.keys(changes) });
  return readProfile(ctx);
}
