import { Secret, TOTP } from 'otpauth';
import type { Temporal } from 'temporal-polyfill';

// The library's defaults are the ones that every authenticator app has: SHA-1, six digits, 30 s.

/** Forgives a phone's clock, or a slow typist, one step either way. */
const WINDOW = 1;

export function newTotpSecret(email: string): { secret: string; uri: string } {
  const totp = new TOTP({ issuer: 'Kinehub', label: email, secret: new Secret({ size: 20 }) });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** The number of the 30-second step that `code` belongs to, if that is about now. */
export function stepOfCode(
  secret: string,
  code: string,
  now: Temporal.Instant,
): number | undefined {
  const token = code.replace(/\s/g, '');
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = new TOTP({ secret });
  const timestamp = now.epochMilliseconds;
  const offset = totp.validate({ token, timestamp, window: WINDOW });
  return offset === null ? undefined : totp.counter({ timestamp }) + offset;
}
