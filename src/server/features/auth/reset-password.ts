import type * as contract from '../../../shared/contract/auth.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { inTransaction } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { clearAttempts } from '../../platform/throttle.ts';
import { checkCode, spendCode, wrongCode } from './mailed-codes.ts';
import { hashNewPassword } from './passwords.ts';
import { startLogin } from './start-login.ts';
import { WRONG_PASSWORDS } from './throttles.ts';

export async function resetPassword(
  visit: Visit,
  { email, code, password }: Input<typeof contract.resetPassword>,
): Promise<contract.Tokens> {
  const typed = { email, code, purpose: 'RESET_PASSWORD' } as const;
  await checkCode(visit, typed);
  const passwordHash = await hashNewPassword(password, email);

  const tokens = await inTransaction(visit, async (ctx) => {
    await spendCode(ctx, typed);
    const user = await ctx.db
      .updateTable('users')
      .set({ passwordHash, mustResetPassword: false })
      .where('email', '=', email)
      .returning(['id', 'lastMembershipId'])
      .executeTakeFirstOrThrow(wrongCode);
    await ctx.db.deleteFrom('logins').where('userId', '=', user.id).execute();
    return startLogin(ctx, visit.caller, { userId: user.id, membershipId: user.lastMembershipId });
  });
  await clearAttempts(visit, WRONG_PASSWORDS, email);
  return tokens;
}
