import { jwtVerify, SignJWT } from 'jose';
import { notSignedIn } from '../../../../shared/errors.ts';
import type { GlobalContext } from '../../../platform/context.ts';
import type { Platform } from '../../../platform/platform.ts';

const KEY_PURPOSE = 'access token';
const LIFETIME_SECONDS = 15 * 60;

export interface Claims {
  loginId: string;
  clinicId: string;
  membershipId: string;
}

export function signAccessToken({ secrets, now }: GlobalContext, claims: Claims): Promise<string> {
  const issuedAt = Math.floor(now.epochMilliseconds / 1000);
  return new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .setJti(crypto.randomUUID())
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + LIFETIME_SECONDS)
    .sign(secrets.key(KEY_PURPOSE));
}

export async function readAccessToken(
  { secrets, clock }: Platform,
  token: string,
): Promise<Claims> {
  try {
    const { payload } = await jwtVerify<Claims>(token, secrets.key(KEY_PURPOSE), {
      algorithms: ['HS256'],
      currentDate: new Date(clock().epochMilliseconds),
    });
    return payload;
  } catch {
    throw notSignedIn('The access token is not valid, or has expired.');
  }
}
