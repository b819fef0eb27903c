import type { SecurityRules } from '../../../../shared/contract/account.ts';
import type { Context } from '../../../platform/context.ts';

const AT_FIRST = { requiresTwoFactor: false, idleMinutes: null, version: 1 };

export async function readSecurityRules({ db }: Context): Promise<SecurityRules> {
  const rules = await db.selectFrom('securityRules').selectAll().executeTakeFirst();
  const { people } = await db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select((eb) => eb.fn.count<number>('users.id').distinct().as('people'))
    .where((eb) => eb.and({ active: true, approvalStatus: 'APPROVED' }))
    .where('totpSecret', 'is', null)
    .executeTakeFirstOrThrow();
  return { ...(rules ?? AT_FIRST), peopleWithoutTwoFactor: people };
}
