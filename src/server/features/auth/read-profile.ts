import type { Profile } from '../../../shared/contract/account.ts';
import type { Context } from '../../platform/context.ts';

export async function readProfile({ db, actor }: Context): Promise<Profile> {
  const user = await db
    .selectFrom('users')
    .select(['id', 'email', 'firstName', 'lastName', 'phone', 'version'])
    .where('id', '=', actor.userId)
    .executeTakeFirstOrThrow();
  return { ...user, approvalStatus: actor.approvalStatus };
}
