import { randomInt } from 'node:crypto';
import { badInput, type ApiError } from '../../../../shared/errors.ts';
import { inTransaction, type GlobalContext } from '../../../platform/context.ts';
import type { CodePurpose } from '../../../platform/database/tables.ts';
import type { Visit } from '../../../platform/http/route.ts';
import { sendMail } from '../../../platform/mail/send-mail.ts';
import { checkGuess } from './check-guess.ts';
import { WRONG_CODES } from './throttles.ts';

export const CODE_MINUTES = 10;
const MOST_WRONG_TRIES = 5;

type AccountPurpose = Exclude<CodePurpose, 'PORTAL' | 'BOOKING'>;

const WORDING: Record<AccountPurpose, { name: string; use: string }> = {
  VERIFY_EMAIL: { name: 'verification code', use: 'finish signing up' },
  RESET_PASSWORD: { name: 'password reset code', use: 'set a new password' },
  CHANGE_EMAIL: { name: 'code for this address', use: 'move your account to this address' },
};

export interface TypedCode {
  email: string;
  purpose: CodePurpose;
  code: string;
}

/** A fresh code replaces any earlier one for that purpose. */
export async function storeFreshCode(
  ctx: GlobalContext,
  email: string,
  purpose: CodePurpose,
): Promise<string> {
  const code = String(randomInt(1_000_000)).padStart(6, '0');
  const fresh = {
    codeHash: hashCode(ctx, { email, purpose, code }),
    wrongTries: 0,
    expiresAt: ctx.now.add({ minutes: CODE_MINUTES }).toString(),
  };
  await ctx.db
    .insertInto('mailedCodes')
    .values({ email, purpose, ...fresh })
    .onConflict((existing) => existing.columns(['email', 'purpose']).doUpdateSet(fresh))
    .execute();
  return code;
}

export async function mailCode(
  ctx: GlobalContext,
  email: string,
  purpose: AccountPurpose,
): Promise<void> {
  const code = await storeFreshCode(ctx, email, purpose);
  const { name, use } = WORDING[purpose];
  await sendMail(ctx, {
    to: email,
    subject: `${code} is your Kinehub ${name}`,
    text: `Enter this code in Kinehub to ${use}:

${code}

It works once, for ${CODE_MINUTES} minutes. Give it to nobody.
If you did not ask for it, ignore this mail.
`,
  });
}

/** Refuses a wrong code, and keeps the count of wrong tries although it refuses. */
export async function checkCode(visit: Visit, typed: TypedCode): Promise<void> {
  const { email, purpose } = typed;
  const isRight = await checkGuess(visit, { throttle: WRONG_CODES, email }, () =>
    inTransaction(visit, async (ctx) => {
      const codeHash = hashCode(ctx, typed);
      const tried = await ctx.db
        .updateTable('mailedCodes')
        .set((eb) => ({
          wrongTries: eb(
            'wrongTries',
            '+',
            eb.cast<number>(eb('codeHash', '!=', codeHash), 'integer'),
          ),
        }))
        .where((eb) => eb.and({ email, purpose }))
        .where('wrongTries', '<', MOST_WRONG_TRIES)
        .where('expiresAt', '>', ctx.now.toString())
        .returning('codeHash')
        .executeTakeFirst();
      return tried?.codeHash === codeHash || undefined;
    }),
  );
  if (!isRight) throw wrongCode();
}

/** Uses up a checked code, in the transaction that does what it allows. */
export async function spendCode(ctx: GlobalContext, typed: TypedCode): Promise<void> {
  await ctx.db
    .deleteFrom('mailedCodes')
    .where((eb) =>
      eb.and({ email: typed.email, purpose: typed.purpose, codeHash: hashCode(ctx, typed) }),
    )
    .returning('email')
    .executeTakeFirstOrThrow(wrongCode);
}

export function wrongCode(): ApiError {
  return badInput(
    'code',
    'This code is wrong or has expired. Check it, or ask for a new one.',
    'WRONG_CODE',
  );
}

function hashCode({ secrets }: GlobalContext, { email, purpose, code }: TypedCode): string {
  return secrets.fingerprint(`${purpose} ${email} ${code}`);
}
