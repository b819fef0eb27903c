import { inTransaction } from '../../../platform/context.ts';
import { OperatorError } from '../../../platform/operator-error.ts';
import type { Platform } from '../../../platform/platform.ts';
import { clearAttempts } from '../../../platform/throttle.ts';
import { revokeApiTokensOf } from '../api-tokens/revoke-api-token.ts';
import { endLogins } from '../logins/end-logins.ts';
import { retirePassword } from '../passwords/set-password.ts';
import { CODE_MINUTES, storeFreshCode } from '../proofs/mailed-codes.ts';
import { LOCKOUTS } from '../proofs/throttles.ts';
import { removeTwoFactor } from '../two-factor/remove-two-factor.ts';
import { auditInEveryClinic } from '../users/audit-in-every-clinic.ts';
import { findUser } from '../users/find-user.ts';
import { mailNotice } from '../users/mail-notice.ts';

export interface WayBackIn {
  link: string;
  code: string;
  minutes: number;
}

/** The operator's way to let someone back in. The code is handed over, so it works without mail. */
export async function resetUser(
  platform: Platform,
  { email, keepTwoFactor }: { email: string; keepTwoFactor: boolean },
): Promise<WayBackIn> {
  const code = await inTransaction(platform, async (ctx) => {
    const user = await findUser(ctx.db, email);
    if (!user) throw new OperatorError(`No account has the address ${email}.`);

    await retirePassword(ctx.db, user);
    if (!keepTwoFactor) await removeTwoFactor(ctx.db, user.id);
    await endLogins(ctx.db, user.id);
    await revokeApiTokensOf(ctx.db, user.id);
    await auditInEveryClinic(ctx, user.id, 'account.reset-by-operator', { byOperator: true });
    await mailNotice(ctx, email, {
      subject: 'Your Kinehub account was reset',
      text: `Whoever runs this Kinehub server reset your account. You need a new password${keepTwoFactor ? '' : ', and two-factor is off'}.`,
    });
    return storeFreshCode(ctx, email, 'RESET_PASSWORD');
  });
  for (const throttle of LOCKOUTS) await clearAttempts(platform, throttle, email);

  const link = `${platform.config.publicUrl}/reset-password?email=${encodeURIComponent(email)}`;
  return { link, code, minutes: CODE_MINUTES };
}
