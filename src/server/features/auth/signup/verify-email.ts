import type * as contract from '../../../../shared/contract/auth.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput } from '../../../../shared/errors.ts';
import { enterClinic, inTransaction, type GlobalContext } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { createClinic, findClinicByJoinCode } from '../../clinic/index.ts';
import { addMember } from '../../team/index.ts';
import { checkSecondFactor } from '../two-factor/second-factor.ts';
import { createUser } from '../users/create-user.ts';
import { findUser } from '../users/find-user.ts';
import { checkCode, spendCode, wrongCode } from '../proofs/mailed-codes.ts';
import { signupsFor, signupWithPassword, type Signup } from './signups.ts';
import { startLogin } from '../logins/start-login.ts';

export async function verifyEmail(
  visit: Visit,
  { email, code, password, refuseIfInDoubt, totp }: Input<typeof contract.verifyEmail>,
): Promise<contract.Tokens> {
  const typed = { email, code, purpose: 'VERIFY_EMAIL' } as const;
  await checkCode(visit, typed);

  const signups = await signupsFor(visit.database.db, email);
  if (signups.length === 0) throw wrongCode();
  const signup = password ? await signupWithPassword(signups, password) : signups[0];
  if (!signup) {
    throw badInput('password', 'This address was signed up with another password. Sign up again.');
  }
  const user = await findUser(visit.database.db, email);
  const secondFactor = user && (await checkSecondFactor(visit, user, totp));
  // The code proves the mailbox, not whose sign-up this is. In doubt its password opens nothing.
  const isInDoubt = !user && !password && signups.length > 1;
  if (isInDoubt && refuseIfInDoubt) {
    const message = 'This address was signed up more than once. Enter the password that you chose.';
    throw badInput('password', message, 'PASSWORD_NEEDED');
  }

  return inTransaction(visit, async (ctx) => {
    await spendCode(ctx, typed);
    const { passwordHash, firstName, lastName } = signup;
    const userId =
      user?.id ?? (await createUser(ctx, { email, passwordHash, firstName, lastName }));
    await ctx.db.deleteFrom('signups').where('email', '=', email).execute();
    const membershipId = await joinOrFoundClinic(ctx, userId, signup);
    const tokens = await startLogin(ctx, visit.caller, { userId, membershipId, secondFactor });
    if (isInDoubt) {
      const users = ctx.db.updateTable('users').where('id', '=', userId);
      await users.set({ mustResetPassword: true }).execute();
    }
    return tokens;
  });
}

async function joinOrFoundClinic(
  ctx: GlobalContext,
  userId: string,
  signup: Signup,
): Promise<string> {
  const { clinicName, treatsClients, joinCode, role } = signup;
  if (clinicName) {
    return createClinic(ctx, {
      name: clinicName,
      ownerId: userId,
      ownerTreatsClients: treatsClients,
    });
  }
  const clinic = await enterClinic(ctx, await findClinicByJoinCode(ctx, joinCode ?? ''), null);
  return addMember(clinic, { userId, role: role ?? 'STAFF', approvalStatus: 'PENDING' });
}
