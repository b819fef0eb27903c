import { TOTP } from 'otpauth';
import { PASSWORD } from './clinic.ts';

/** Plays an authenticator app. A code works once, so a second one comes from the next step. */
export const totpCode = (secret, { at = Date.now(), stepsAhead = 0 } = {}) =>
  new TOTP({ secret }).generate({ timestamp: at + stepsAhead * 30_000 });

/** Resolves to the secret and the recovery codes. `at` is the server's time, if that is shifted. */
export async function turnOnTwoFactor(member, at = Date.now()) {
  const { secret } = await member.post('auth/two-factor/set-up', { currentPassword: PASSWORD });
  const totp = totpCode(secret, { at });
  return { secret, ...(await member.post('auth/two-factor/on', { totp })) };
}
