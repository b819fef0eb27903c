import { jwtVerify, SignJWT } from 'jose';
import { notSignedIn } from '../../shared/errors.ts';
import type { GlobalContext } from './context.ts';
import type { Platform } from './platform.ts';

const LIFETIME_SECONDS = 15 * 60;

/** A token is read only under the `purpose` that it was signed for. */
export function signAccessToken(
  { secrets, now }: GlobalContext,
  purpose: string,
  claims: object,
): Promise<string> {
  const issuedAt = Math.floor(now.epochMilliseconds / 1000);
  return new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .setJti(crypto.randomUUID())
    .setIssuedAt(issuedAt)
    .setExpirationTime(issuedAt + LIFETIME_SECONDS)
    .sign(secrets.key(purpose));
}

export async function readAccessToken<Claims>(
  { secrets, clock }: Platform,
  purpose: string,
  token: string,
): Promise<Claims> {
  try {
    const { payload } = await jwtVerify<Claims>(token, secrets.key(purpose), {
      algorithms: ['HS256'],
      currentDate: new Date(clock().epochMilliseconds),
    });
    return payload;
  } catch {
    throw notSignedIn('The access token is not valid, or has expired.');
  }
}
