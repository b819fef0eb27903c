import { badInput } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { isPassword } from '../passwords/hashing.ts';
import { assertPasswordStands } from '../passwords/set-password.ts';
import { checkSecondFactor, spendSecondFactor } from '../two-factor/second-factor.ts';
import { lockUser, readUser, type User } from '../users/find-user.ts';
import { checkGuess } from './check-guess.ts';
import { WRONG_PASSWORDS } from './throttles.ts';

/** A wrong password is a field error here: a 401 would make the panel take the login for ended. */
export async function confirmPassword(scope: Scope, currentPassword: string): Promise<User> {
  const user = await readUser(scope.database.db, scope.actor.userId);
  const isRight = await checkGuess(
    scope,
    { throttle: WRONG_PASSWORDS, email: user.email },
    async () => (await isPassword(currentPassword, user.passwordHash)) || undefined,
  );
  if (!isRight) throw wrongPassword();
  assertPasswordStands(user);
  return user;
}

/**
 * For a change to what lets a user in, which an unattended screen must not be enough for. Checks
 * the password and any second factor, and resolves to the way to make that change.
 */
export async function confirmIdentity(
  scope: Scope,
  { currentPassword, totp }: { currentPassword: string; totp?: string },
): Promise<{
  user: User;
  change: <Result>(work: (ctx: Context) => Promise<Result>) => Promise<Result>;
}> {
  const user = await confirmPassword(scope, currentPassword);
  const secondFactor = await checkSecondFactor(scope, user, totp);
  return {
    user,
    change: (work) =>
      scope.transaction(async (ctx) => {
        // A reset that came while the password was being checked must not be undone.
        const current = await lockUser(ctx.db, user.id);
        if (current.passwordHash !== user.passwordHash) throw wrongPassword();
        assertPasswordStands(current);
        await spendSecondFactor(ctx, current, secondFactor);
        return work(ctx);
      }),
  };
}

function wrongPassword(): Error {
  return badInput('currentPassword', 'This is not your current password.', 'WRONG_PASSWORD');
}
