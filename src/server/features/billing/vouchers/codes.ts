import { randomInt } from 'node:crypto';

// Crockford's base 32 has no letter that looks like a digit. Twelve of them are 60 random bits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;

export function newCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A typed code as it is stored. */
export function readCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export function writeCode(stored: string): string {
  return stored.replace(/(.{4})(?=.)/g, '$1-');
}
