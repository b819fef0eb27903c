import type * as contract from '../../../../shared/contract/account.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { lockUser } from '../users/find-user.ts';
import { endLogins } from '../logins/end-logins.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { issueRecoveryCodes } from './recovery-codes.ts';
import { wrongTotp } from './second-factor.ts';
import { stepOfCode } from './totp.ts';
import type { PendingSecret } from './set-up-two-factor.ts';

export async function turnOnTwoFactor(
  ctx: Context,
  { totp }: { totp: string },
): Promise<contract.RecoveryCodes> {
  const { userId, loginId, membershipId } = ctx.actor;
  const { email, pendingTotpSecret } = await lockUser(ctx.db, userId);
  const pending = pendingTotpSecret
    ? await ctx.secrets.unseal<PendingSecret>(pendingTotpSecret)
    : null;
  if (pending?.loginId !== loginId) {
    throw conflict('NOT_SET_UP', 'This set-up is no longer open. Start it again.');
  }
  const lastTotpStep = stepOfCode(pending.secret, totp, ctx.now);
  if (lastTotpStep === undefined) throw wrongTotp();

  const totpSecret = await ctx.secrets.seal(pending.secret);
  await ctx.db
    .updateTable('users')
    .set({ totpSecret, lastTotpStep, pendingTotpSecret: null })
    .where('id', '=', userId)
    .execute();
  // They got in without this second factor.
  await endLogins(ctx.db, userId, loginId);
  await ctx.audit('account.two-factor-on', membershipId);
  await mailNotice(ctx, email, {
    subject: 'Two-factor is on for your Kinehub account',
    text: 'An authenticator app was set up for your account, and your other devices were signed out.',
  });
  return issueRecoveryCodes(ctx, userId);
}
