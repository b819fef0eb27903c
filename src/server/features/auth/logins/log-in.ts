import type * as contract from '../../../../shared/contract/auth.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { ApiError, notSignedIn } from '../../../../shared/errors.ts';
import { inTransaction } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { checkGuess } from '../proofs/check-guess.ts';
import { checkSecondFactor } from '../two-factor/second-factor.ts';
import { findUser, lockUser, type User } from '../users/find-user.ts';
import { mailCode } from '../proofs/mailed-codes.ts';
import { isPassword } from '../passwords/hashing.ts';
import { signupsFor, signupWithPassword } from '../signup/signups.ts';
import { startLogin } from './start-login.ts';
import { countMailRequest, WRONG_PASSWORDS } from '../proofs/throttles.ts';

type Credentials = Input<typeof contract.logIn>;

const DETOURS = {
  VERIFY_EMAIL: {
    statusCode: 307,
    code: 'EMAIL_NOT_VERIFIED',
    message: 'Verify your e-mail address first. We have sent you a new code.',
  },
  RESET_PASSWORD: {
    statusCode: 428,
    code: 'PASSWORD_RESET_REQUIRED',
    message: 'You need to set a new password. We have sent you a code.',
  },
} as const;

export async function logIn(visit: Visit, credentials: Credentials): Promise<contract.Tokens> {
  const { email, totp } = credentials;
  const user = await checkGuess(visit, { throttle: WRONG_PASSWORDS, email }, () =>
    whoHas(visit, credentials),
  );
  if (!user) throw wrongCredentials();

  if (user === 'unverified' || user.mustResetPassword) {
    const purpose = user === 'unverified' ? 'VERIFY_EMAIL' : 'RESET_PASSWORD';
    await countMailRequest(visit, email);
    await inTransaction(visit, (ctx) => mailCode(ctx, email, purpose));
    throw new ApiError({ ...DETOURS[purpose], email });
  }

  const secondFactor = await checkSecondFactor(visit, user, totp);
  return inTransaction(visit, async (ctx) => {
    // A reset that came while the password was being checked must end this login too.
    const { id: userId, passwordHash, lastMembershipId } = await lockUser(ctx.db, user.id);
    if (passwordHash !== user.passwordHash) throw wrongCredentials();
    return startLogin(ctx, visit.caller, { userId, membershipId: lastMembershipId, secondFactor });
  });
}

function wrongCredentials(): ApiError {
  return notSignedIn('The e-mail address or the password is wrong.', 'WRONG_CREDENTIALS');
}

async function whoHas(
  { database: { db } }: Visit,
  { email, password }: Credentials,
): Promise<User | 'unverified' | undefined> {
  const user = await findUser(db, email);
  const signups = user ? [] : await signupsFor(db, email);
  if (signups.length > 0) return (await signupWithPassword(signups, password)) && 'unverified';
  return (await isPassword(password, user?.passwordHash)) ? user : undefined;
}
