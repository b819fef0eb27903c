import { hash, verify } from '@node-rs/argon2';
import { badInput } from '../../../../shared/errors.ts';
import { randomToken } from '../../../platform/secrets.ts';
import { isCommonPassword } from './common-passwords.ts';

// The library's defaults are OWASP's for Argon2id: 19 MiB, two passes.

let decoyHash: Promise<string> | undefined;

/** Refuses a common password. Slow: have no transaction open. */
export async function hashNewPassword(password: string, email: string): Promise<string> {
  if (await isCommonPassword(password, email)) {
    throw badInput('password', 'This password is too common. Try a few unrelated words.');
  }
  return hash(password.normalize('NFKC'));
}

/** Takes as long without a stored hash as with one, so that timing shows no address to be known. */
export async function isPassword(
  password: string,
  storedHash: string | undefined,
): Promise<boolean> {
  decoyHash ??= hash(randomToken());
  return verify(storedHash ?? (await decoyHash), password.normalize('NFKC'));
}

export async function assertDiffers(password: string, oldHash: string | null): Promise<void> {
  if (oldHash && (await isPassword(password, oldHash))) {
    throw badInput('password', 'Choose a password other than your old one.');
  }
}
