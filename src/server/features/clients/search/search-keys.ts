import type { ClientDetails } from '../../../../shared/contract/clients.ts';
import { birthKey, emailKey, oldIdKey, phoneKeys, quoted, typoKeys } from './keys.ts';
import { APOSTROPHES, nameWords } from './name-words.ts';

/** The value of a client's `search_keys` column. */
export function searchKeys(client: ClientDetails): string {
  const { firstName, lastName, preferredName, phone, otherPhone, email, dateOfBirth, oldSystemId } =
    client;
  const names = [firstName, lastName, preferredName].map((name) => name ?? '');
  const words = names.flatMap((name) => {
    const written = nameWords(name);
    const parts = written.filter((word) => !/\p{N}/u.test(word));
    // "Van der Berg" is also typed as one word, and "O'Brien" as two.
    const joined = parts.length > 1 ? [parts.join('')] : [];
    return [...written, ...joined, ...nameWords(name.replace(APOSTROPHES, ' '))];
  });

  const keys = [
    ...words,
    ...words.flatMap(typoKeys),
    ...[phone, otherPhone].flatMap((number) => (number ? phoneKeys(number) : [])),
    email && emailKey(email),
    dateOfBirth && birthKey(dateOfBirth),
    oldSystemId && oldIdKey(oldSystemId),
  ];
  return [...new Set(keys)].flatMap((key) => (key ? [quoted(key.slice(0, 300))] : [])).join(' ');
}
