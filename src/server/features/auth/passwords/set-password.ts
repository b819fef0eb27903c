import { forbidden } from '../../../../shared/errors.ts';
import type { GlobalContext } from '../../../platform/context.ts';
import type { Db } from '../../../platform/database/database.ts';
import { revokeApiTokensOf } from '../api-tokens/revoke-api-token.ts';
import { endLogins } from '../logins/end-logins.ts';
import type { User } from '../users/find-user.ts';
import { forgetMailedProofs } from '../users/forget-mailed-proofs.ts';
import { mailNotice } from '../users/mail-notice.ts';

/** Stores a new password, and ends whatever was begun with the old one. */
export async function setPassword(
  ctx: GlobalContext,
  user: User,
  { passwordHash, keptLoginId }: { passwordHash: string; keptLoginId?: string },
): Promise<void> {
  await ctx.db
    .updateTable('users')
    .set({
      passwordHash,
      mustResetPassword: false,
      retiredPasswordHash: null,
      pendingEmail: null,
      pendingTotpSecret: null,
    })
    .where('id', '=', user.id)
    .execute();
  await endLogins(ctx.db, user.id, keptLoginId);
  if (!keptLoginId) await revokeApiTokensOf(ctx.db, user.id);
  await forgetMailedProofs(ctx.db, user.email);
  await mailNotice(ctx, user.email, {
    subject: 'Your Kinehub password was changed',
    text: 'The password of your Kinehub account was changed, and your other devices were signed out.',
  });
}

/** From now on the password leads only to a mailed code, and cannot be chosen again with it. */
export async function retirePassword(db: Db, user: User): Promise<void> {
  await db
    .updateTable('users')
    .set({ mustResetPassword: true, retiredPasswordHash: user.passwordHash, pendingEmail: null })
    .where('id', '=', user.id)
    .execute();
  await forgetMailedProofs(db, user.email);
}

export function assertPasswordStands(user: User): void {
  if (!user.mustResetPassword) return;
  throw forbidden(
    'You need a new password first. Log out, then choose “Forgot your password?”.',
    'PASSWORD_RESET_REQUIRED',
  );
}
