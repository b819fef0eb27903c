import type * as contract from '../../../../shared/contract/auth.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { clearAttempts } from '../../../platform/throttle.ts';
import { startLogin } from '../logins/start-login.ts';
import { checkCode, spendCode, wrongCode } from '../proofs/mailed-codes.ts';
import { WRONG_PASSWORDS } from '../proofs/throttles.ts';
import { checkSecondFactor } from '../two-factor/second-factor.ts';
import { auditInEveryClinic } from '../users/audit-in-every-clinic.ts';
import { findUser } from '../users/find-user.ts';
import { assertDiffers, hashNewPassword } from './hashing.ts';
import { setPassword } from './set-password.ts';

export async function resetPassword(
  visit: Visit,
  { email, code, password, totp }: Input<typeof contract.resetPassword>,
): Promise<contract.Tokens> {
  const typed = { email, code, purpose: 'RESET_PASSWORD' } as const;
  await checkCode(visit, typed);
  const user = await findUser(visit.database.db, email);
  if (!user) throw wrongCode();
  const passwordHash = await hashNewPassword(password, email);
  const secondFactor = await checkSecondFactor(visit, user, totp);
  // Only now: before the second factor, this would let the mailbox alone test passwords.
  await assertDiffers(password, user.retiredPasswordHash);

  const tokens = await inTransaction(visit, async (ctx) => {
    await spendCode(ctx, typed);
    await setPassword(ctx, user, { passwordHash });
    await auditInEveryClinic(ctx, user.id, 'account.password-reset');
    const proven = { userId: user.id, membershipId: user.lastMembershipId, secondFactor };
    return startLogin(ctx, visit.caller, proven);
  });
  await clearAttempts(visit, WRONG_PASSWORDS, email);
  return tokens;
}
