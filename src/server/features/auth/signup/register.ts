import type * as contract from '../../../../shared/contract/auth.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput } from '../../../../shared/errors.ts';
import { inTransaction, type GlobalContext } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';
import { assertTakesNewClinics, findClinicByJoinCode } from '../../clinic/index.ts';
import { findUser } from '../users/find-user.ts';
import { mailCode } from '../proofs/mailed-codes.ts';
import { hashNewPassword, isPassword } from '../passwords/hashing.ts';
import { signupsFor, signupWithPassword } from './signups.ts';
import { countMailRequest } from '../proofs/throttles.ts';

type Registration = Input<typeof contract.register>;

/** Answers the same whether or not the address has an account; only the mail differs. */
export async function register(visit: Visit, registration: Registration): Promise<void> {
  const { password, ...signup } = registration;
  const { email } = signup;
  await countMailRequest(visit, email);
  await inTransaction(visit, (ctx) => assertHasClinic(ctx, registration));

  const passwordHash = await hashNewPassword(password, email);
  const user = await findUser(visit.database.db, email);
  // With their own password, a user signs up for a further clinic.
  const isTheUser = (await isPassword(password, user?.passwordHash)) && !user?.mustResetPassword;
  const ownEarlier = await signupWithPassword(await signupsFor(visit.database.db, email), password);

  await inTransaction(visit, async (ctx) => {
    if (user && !isTheUser) return mailExistingAccount(ctx, email);
    if (ownEarlier) await ctx.db.deleteFrom('signups').where('id', '=', ownEarlier.id).execute();
    await ctx.db
      .insertInto('signups')
      .values({ ...signup, passwordHash, createdAt: ctx.now.toString() })
      .execute();
    await mailCode(ctx, email, 'VERIFY_EMAIL');
  });
}

async function assertHasClinic(
  ctx: GlobalContext,
  { clinicName, joinCode, role }: Registration,
): Promise<void> {
  if (clinicName && joinCode)
    throw badInput('joinCode', 'Give a clinic name or a join code, not both.');
  if (clinicName) return assertTakesNewClinics(ctx);
  if (!joinCode) throw badInput('clinicName', 'Give your clinic’s name, or a join code.');
  if (!role) throw badInput('role', 'Say whether you join as a practitioner or as staff.');
  await findClinicByJoinCode(ctx, joinCode);
}

function mailExistingAccount(ctx: GlobalContext, email: string): Promise<void> {
  return sendMail(ctx, {
    to: email,
    subject: 'You already have a Kinehub account',
    text: `Someone tried to sign up with this address, which already has an account. Nothing was changed.

Log in: ${ctx.config.publicUrl}/login
Forgot your password: ${ctx.config.publicUrl}/forgot-password

To add another clinic to your account, sign up again with your current password.
`,
  });
}
