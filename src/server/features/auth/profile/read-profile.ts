import type { Profile } from '../../../../shared/contract/account.ts';
import type { Context } from '../../../platform/context.ts';
import { readUser } from '../users/find-user.ts';
import { openMembershipsOf } from '../users/memberships-of.ts';

export async function readProfile({ db, actor }: Context): Promise<Profile> {
  const { id, email, firstName, lastName, phone, version, totpSecret } = await readUser(
    db,
    actor.userId,
  );
  const codes = await db
    .selectFrom('recoveryCodes')
    .select('userId')
    .where('userId', '=', id)
    .execute();
  const memberships = await openMembershipsOf(db, id);
  return {
    id,
    email,
    firstName,
    lastName,
    phone,
    version,
    approvalStatus: actor.approvalStatus,
    twoFactor: {
      isOn: totpSecret !== null,
      recoveryCodesLeft: codes.length,
      requiredBy: memberships.find((each) => each.requiresTwoFactor)?.clinicName ?? null,
    },
  };
}
