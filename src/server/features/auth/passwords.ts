import { hash, verify } from '@node-rs/argon2';
import { badInput } from '../../../shared/errors.ts';
import { randomToken } from '../../platform/secrets.ts';

// The library's defaults are OWASP's for Argon2id: 19 MiB, two passes.

let commonPasswords: Promise<Set<string>> | undefined;
let decoyHash: Promise<string> | undefined;

/** Refuses a password that would be among an attacker's first guesses. Slow: no open transaction. */
export async function hashNewPassword(password: string, email: string): Promise<string> {
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  );
  const lowered = password.toLowerCase();
  const withoutEnding = lowered.replace(/[\d\W_]+$/, '');
  const isRepeated = /^(.{1,6})\1+$/.test(lowered);
  const common = await commonPasswords;
  if (common.has(lowered) || common.has(withoutEnding) || isRepeated || lowered === email) {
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
