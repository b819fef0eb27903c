import type * as contract from '../../../../shared/contract/account.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';
import { confirmIdentity } from '../proofs/confirm-identity.ts';
import { mailCode } from '../proofs/mailed-codes.ts';
import { countMailRequest } from '../proofs/throttles.ts';
import { findUser } from '../users/find-user.ts';

/** Answers the same whether or not the new address has an account; only the mail differs. */
export async function requestEmailChange(
  scope: Scope,
  { email, ...proof }: Input<typeof contract.requestEmailChange>,
): Promise<void> {
  const { user, change } = await confirmIdentity(scope, proof);
  if (email === user.email) throw badInput('email', 'This is your address already.');
  await countMailRequest(scope, email);

  await change(async (ctx) => {
    const users = ctx.db.updateTable('users').where('id', '=', user.id);
    await users.set({ pendingEmail: email }).execute();
    if (!(await findUser(ctx.db, email))) return mailCode(ctx, email, 'CHANGE_EMAIL');
    await sendMail(ctx, {
      to: email,
      subject: 'This address already has a Kinehub account',
      text: 'Someone asked to move their Kinehub account to this address. It has an account already, so nothing was changed.\n',
    });
  });
}
