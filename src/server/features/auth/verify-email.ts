import type * as contract from '../../../shared/contract/auth.ts';
import type { Input } from '../../../shared/contract/endpoint.ts';
import { enterClinic, inTransaction, type GlobalContext } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { createClinic, findClinicByJoinCode } from '../clinic/index.ts';
import { addMember } from '../team/index.ts';
import { createUser } from './create-user.ts';
import { findUser } from './find-user.ts';
import { checkCode, spendCode, wrongCode } from './mailed-codes.ts';
import { signupsFor, signupWithPassword, type Signup } from './signups.ts';
import { startLogin } from './start-login.ts';

export async function verifyEmail(
  visit: Visit,
  { email, code, password }: Input<typeof contract.verifyEmail>,
): Promise<contract.Tokens> {
  const typed = { email, code, purpose: 'VERIFY_EMAIL' } as const;
  await checkCode(visit, typed);

  const signups = await signupsFor(visit.database.db, email);
  const own = password ? await signupWithPassword(signups, password) : undefined;
  const signup = own ?? signups[0];
  if (!signup) throw wrongCode();
  // The code proves the mailbox, not whose sign-up this is. In doubt its password opens nothing.
  const mustResetPassword = !own && (signups.length > 1 || password !== undefined);

  return inTransaction(visit, async (ctx) => {
    await spendCode(ctx, typed);
    const { passwordHash, firstName, lastName } = signup;
    const userId =
      (await findUser(ctx.db, email))?.id ??
      (await createUser(ctx, { email, passwordHash, firstName, lastName, mustResetPassword }));
    await ctx.db.deleteFrom('signups').where('email', '=', email).execute();
    const membershipId = await joinOrFoundClinic(ctx, userId, signup);
    return startLogin(ctx, visit.caller, { userId, membershipId });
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
