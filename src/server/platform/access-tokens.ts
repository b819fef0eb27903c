import { createHmac, timingSafeEqual } from 'node:crypto';
import { decodeJwt, SignJWT } from 'jose';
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

/**
 * jose would check the signature on the thread pool, where every request would wait behind the
 * passwords being hashed. The token's own header is never read, so it cannot choose the algorithm.
 */
export function readAccessToken<Claims>(
  { secrets, clock }: Platform,
  purpose: string,
  token: string,
): Claims {
  const signed = token.slice(0, token.lastIndexOf('.'));
  const signature = createHmac('sha256', secrets.key(purpose)).update(signed).digest('base64url');
  const [sent, genuine] = [Buffer.from(token), Buffer.from(`${signed}.${signature}`)];
  if (sent.length === genuine.length && timingSafeEqual(sent, genuine)) {
    const claims = decodeJwt<Claims>(token);
    if (clock().epochMilliseconds < (claims.exp ?? 0) * 1000) return claims;
  }
  throw notSignedIn('The access token is not valid, or has expired.');
}
