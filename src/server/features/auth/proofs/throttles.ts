import type { Visit } from '../../../platform/http/route.ts';
import { countAttempt, type Throttle } from '../../../platform/throttle.ts';

export const WRONG_PASSWORDS: Throttle = {
  name: 'password',
  attempts: 10,
  minutes: 15,
  guardsSecret: true,
};
export const WRONG_CODES: Throttle = {
  name: 'code',
  attempts: 15,
  minutes: 60,
  guardsSecret: true,
};
/** A new password does not lift this one, or the mailbox would buy more tries. */
export const WRONG_SECOND_FACTORS: Throttle = {
  name: 'second factor',
  attempts: 10,
  minutes: 60,
  guardsSecret: true,
};
/** Passwords and codes together, whichever accounts they were for. */
export const GUESSES_FROM_CALLER: Throttle = {
  name: 'guess',
  attempts: 200,
  minutes: 15,
  guardsSecret: true,
};

const MAIL_TO_ADDRESS: Throttle = { name: 'mail to', attempts: 10, minutes: 60 };
const MAIL_FOR_CALLER: Throttle = { name: 'mail for', attempts: 100, minutes: 60 };

/** All that can keep one e-mail address out. */
export const LOCKOUTS = [WRONG_PASSWORDS, WRONG_CODES, WRONG_SECOND_FACTORS, MAIL_TO_ADDRESS];

/** Counted for known and unknown addresses alike, so that a refusal shows nothing. */
export async function countMailRequest(visit: Visit, email: string): Promise<void> {
  await countAttempt(visit, MAIL_FOR_CALLER, visit.caller.address);
  await countAttempt(visit, MAIL_TO_ADDRESS, email);
}
