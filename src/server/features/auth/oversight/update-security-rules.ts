import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion, badInput } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import { endLapsedLogins } from '../logins/end-logins.ts';
import { readUser } from '../users/find-user.ts';
import { readSecurityRules } from './read-security-rules.ts';

export async function updateSecurityRules(
  ctx: Context,
  { version, ...changes }: Input<typeof contract.updateSecurityRules>,
): Promise<contract.SecurityRules> {
  await takeLocks(ctx.db, [`security rules ${ctx.clinic.id}`]);
  const stored = await readSecurityRules(ctx);
  assertVersion('set of rules', stored.version, version);
  if (changes.requiresTwoFactor && !(await readUser(ctx.db, ctx.actor.userId)).totpSecret) {
    throw badInput('requiresTwoFactor', 'Turn on two-factor for your own account first.');
  }

  // Or a longer time-out would bring back the logins that the shorter one had ended.
  await endLapsedLogins(ctx.db, ctx.now);
  const changed = { ...changes, version: stored.version + 1 };
  await ctx.db
    .insertInto('securityRules')
    .values(changed)
    .onConflict((existing) => existing.column('clinicId').doUpdateSet(changed))
    .execute();
  await ctx.audit('clinic.security-changed', ctx.clinic.id, changes);
  return readSecurityRules(ctx);
}
