import { birthKey, emailKey, oldIdKey, phoneKeys, quoted, typoKeys } from './keys.ts';
import { nameWords } from './name-words.ts';
import { takeTypedDate } from './typed-dates.ts';

const MOST_WORDS = 10;
const FEWEST_PHONE_DIGITS = 4;

export interface SearchQuery {
  /** A tsquery for what starts as typed. */
  exact: string;
  /** A tsquery that forgives a typo in each word, if there are words. */
  near: string | null;
  /** The more of these keys a client has, the better the match. */
  typedKeys: string[];
}

const startsWith = (key: string): string => `${quoted(key)}:*`;
const anyOf = (queries: string[]): string => `(${queries.join(' | ')})`;
const allOf = (queries: string[]): string => `(${queries.join(' & ')})`;

/** Reads search text as a name, perhaps with a date of birth, and as a phone, e-mail or old id. */
export function searchQuery(typed: string): SearchQuery {
  const { dates, rest } = takeTypedDate(typed);
  const born = dates.length > 0 ? [anyOf(dates.map(birthKey).map(quoted))] : [];
  const words = typed.includes('@') ? [] : nameWords(rest).slice(0, MOST_WORDS);
  const isPhone =
    /^[\d\s()+./-]+$/.test(typed) && typed.replace(/\D/g, '').length >= FEWEST_PHONE_DIGITS;
  const contactKeys = [
    ...(isPhone ? phoneKeys(typed) : []),
    ...(typed.length >= 3 ? [emailKey(typed)] : []),
  ];

  const byName = [...words.map(startsWith), ...born];
  const withTypos = words.map((word) => anyOf([startsWith(word), ...typoKeys(word).map(quoted)]));
  return {
    exact: anyOf([
      quoted(oldIdKey(typed)),
      ...contactKeys.map(startsWith),
      ...(byName.length > 0 ? [allOf(byName)] : []),
    ]),
    near: words.length > 0 ? allOf([...withTypos, ...born]) : null,
    typedKeys: [...words, ...words.flatMap(typoKeys), ...contactKeys, oldIdKey(typed)],
  };
}
