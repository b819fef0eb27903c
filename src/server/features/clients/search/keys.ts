// A client is found through a set of keys. The first character tells their kinds apart.
import { parsePhoneNumberFromString } from 'libphonenumber-js';

const SHORTEST_WITH_TYPO = 3;
const LONGEST_WITH_TYPO = 24;

/**
 * The word, and the word less each of its letters. Two words that are one typo apart (a letter
 * wrong, missing, extra or swapped with the next) have one of these in common.
 */
export function typoKeys(word: string): string[] {
  const letters = [...word];
  if (/\p{N}/u.test(word) || letters.length > LONGEST_WITH_TYPO) return [];
  const shortened =
    letters.length < SHORTEST_WITH_TYPO
      ? []
      : letters.map((_, index) => letters.toSpliced(index, 1).join(''));
  return [word, ...shortened].map((variant) => `~${variant}`);
}

/** The number without its country or trunk prefix, forwards and backwards: either end finds it. */
export function phoneKeys(phone: string): string[] {
  const dialled = phone.replace(/^\s*00/, '+');
  const international = dialled.includes('+') ? parsePhoneNumberFromString(dialled) : undefined;
  const digits = (international?.nationalNumber ?? phone.replace(/\D/g, '')).replace(/^0+/, '');
  return digits ? [`#${digits}`, `%${[...digits].reverse().join('')}`] : [];
}

export const emailKey = (email: string): string => `@${email.toLowerCase()}`;
export const birthKey = (date: string): string => `*${date}`;
export const oldIdKey = (id: string): string => `=${id.toLowerCase()}`;

/** A key as a literal of PostgreSQL's tsvector and tsquery. */
export const quoted = (key: string): string => `'${key.replace(/['\\]/g, '\\$&')}'`;
