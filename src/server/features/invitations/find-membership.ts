import type { Member } from '../../../shared/contract/team.ts';
import type { ClinicContext } from '../../platform/context.ts';

/** The membership that the invited address already has here in that role. */
export function findMembership(
  { db }: ClinicContext,
  { email, role }: Pick<Member, 'email' | 'role'>,
): Promise<Pick<Member, 'id' | 'active' | 'approvalStatus'> | undefined> {
  return db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['memberships.id', 'active', 'approvalStatus'])
    .where((eb) => eb.and({ email, role }))
    .executeTakeFirst();
}
