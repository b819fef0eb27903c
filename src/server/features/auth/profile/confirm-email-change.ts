import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { conflict } from '../../../../shared/errors.ts';
import { violates } from '../../../platform/database/queries.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { checkCode, spendCode, wrongCode } from '../proofs/mailed-codes.ts';
import { readUser } from '../users/find-user.ts';
import { forgetMailedProofs } from '../users/forget-mailed-proofs.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { readProfile } from './read-profile.ts';

export async function confirmEmailChange(
  scope: Scope,
  { code }: Input<typeof contract.confirmEmailChange>,
): Promise<contract.Profile> {
  const {
    id,
    email: oldEmail,
    pendingEmail,
  } = await readUser(scope.database.db, scope.actor.userId);
  if (!pendingEmail) throw wrongCode();
  const typed = { email: pendingEmail, purpose: 'CHANGE_EMAIL', code } as const;
  await checkCode(scope, typed);

  return scope.transaction(async (ctx) => {
    await ctx.db
      .updateTable('users')
      .set({ email: pendingEmail, pendingEmail: null })
      .where((eb) => eb.and({ id, pendingEmail }))
      .returning('id')
      .executeTakeFirstOrThrow(wrongCode)
      .catch((error: unknown) => {
        if (!violates(error, 'users_email_key')) throw error;
        throw conflict('EMAIL_TAKEN', 'This address has an account of its own by now.');
      });
    await spendCode(ctx, typed);
    await forgetMailedProofs(ctx.db, oldEmail);
    await forgetMailedProofs(ctx.db, pendingEmail);
    await ctx.audit('account.email-changed', ctx.actor.membershipId);
    await mailNotice(ctx, oldEmail, {
      subject: 'Your Kinehub e-mail address was changed',
      text: `Your Kinehub account now logs in as ${pendingEmail}, and no longer with this address.`,
    });
    return readProfile(ctx);
  });
}
