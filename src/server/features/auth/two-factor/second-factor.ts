import { badInput, forbidden, type ApiError } from '../../../../shared/errors.ts';
import type { GlobalContext } from '../../../platform/context.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { checkGuess } from '../proofs/check-guess.ts';
import { WRONG_SECOND_FACTORS } from '../proofs/throttles.ts';
import type { User } from '../users/find-user.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { hashRecoveryCode } from './recovery-codes.ts';
import { stepOfCode } from './totp.ts';

/** A code that was right when it was checked, and is not yet used up. */
export type SecondFactor = { step: number } | { recoveryCodeHash: string };

/** Checks an app's code or a recovery code, if the user has two-factor on. Have no transaction open. */
export async function checkSecondFactor(
  visit: Visit,
  user: User,
  typed: string | undefined,
): Promise<SecondFactor | undefined> {
  const { totpSecret, email } = user;
  if (!totpSecret) return undefined;
  if (!typed) throw totpRequired();

  const factor = await checkGuess<SecondFactor>(
    visit,
    { throttle: WRONG_SECOND_FACTORS, email },
    async () => {
      const step = stepOfCode(await visit.secrets.unseal(totpSecret), typed, visit.clock());
      if (step !== undefined) return { step };
      return visit.database.db
        .selectFrom('recoveryCodes')
        .select('codeHash as recoveryCodeHash')
        .where('userId', '=', user.id)
        .where('codeHash', '=', hashRecoveryCode(visit.secrets, user.id, typed))
        .executeTakeFirst();
    },
  );
  if (!factor) throw wrongTotp();
  return factor;
}

/** Uses up a checked code, in the transaction that does what it allows. Lock the user first. */
export async function spendSecondFactor(
  ctx: GlobalContext,
  user: User,
  factor: SecondFactor | undefined,
): Promise<void> {
  if (!user.totpSecret) return;
  if (!factor) throw totpRequired();

  if ('step' in factor) {
    if (factor.step <= user.lastTotpStep) {
      throw badInput('totp', 'This code has been used. Wait for the next one.', 'WRONG_TOTP');
    }
    const users = ctx.db.updateTable('users').where('id', '=', user.id);
    await users.set({ lastTotpStep: factor.step }).execute();
    return;
  }

  await ctx.db
    .deleteFrom('recoveryCodes')
    .where((eb) => eb.and({ userId: user.id, codeHash: factor.recoveryCodeHash }))
    .returning('userId')
    .executeTakeFirstOrThrow(wrongTotp);
  await mailNotice(ctx, user.email, {
    subject: 'One of your Kinehub recovery codes was used',
    text: 'A recovery code was used in place of your authenticator app. The Account screen shows how many are left.',
  });
}

export function wrongTotp(): ApiError {
  return badInput('totp', 'This code is wrong. Enter the one your app shows now.', 'WRONG_TOTP');
}

function totpRequired(): ApiError {
  return forbidden('Enter the code from your authenticator app.', 'TOTP_REQUIRED');
}
