import { createHash } from 'node:crypto';
import type { Client } from '../../../../shared/contract/clients.ts';
import { digitsOf } from './read-contacts.ts';

export const IDENTIFYING_FIELDS = [
  'firstName',
  'lastName',
  'dateOfBirth',
  'email',
  'phone',
  'addressLine1',
  'city',
  'postcode',
  'sex',
  'oldSystemId',
] as const;
export type Identifying = Partial<Pick<Client, (typeof IDENTIFYING_FIELDS)[number]>>;

/** What tells people apart, in the form in which it is compared. Unknown is the empty string. */
export interface Identity {
  first: string;
  last: string;
  name: string;
  born: string;
  email: string;
  phone: string;
  street: string;
  city: string;
  postcode: string;
  sex: string;
  oldId: string;
}

/** Enough of a number's end to leave its country code and leading zero out. */
const PHONE_END = -8;

const TELLING = ['born', 'oldId', 'email', 'phone', 'street', 'city', 'postcode', 'sex'] as const;

export function identityOf(person: Identifying): Identity {
  const [first, last] = [plain(person.firstName), plain(person.lastName)];
  return {
    first,
    last,
    // Run together, since two files may split a long name in different places.
    name: first + last || `${person.firstName} ${person.lastName}`,
    born: person.dateOfBirth ?? '',
    email: person.email ?? '',
    phone: digitsOf(person.phone ?? '').slice(PHONE_END),
    street: plain(person.addressLine1),
    city: plain(person.city),
    postcode: plain(person.postcode),
    sex: person.sex ?? '',
    oldId: person.oldSystemId ?? '',
  };
}

/** Both are known, and they are not the same. */
export function differ(a: Identity, b: Identity, detail: keyof Identity): boolean {
  return a[detail] !== '' && b[detail] !== '' && a[detail] !== b[detail];
}

/** Both are known, and they are the same. */
export function share(a: Identity, b: Identity, detail: keyof Identity): boolean {
  return a[detail] !== '' && a[detail] === b[detail];
}

export function nothingContradicts(a: Identity, b: Identity): boolean {
  return TELLING.every((detail) => !differ(a, b, detail));
}

/** Changes when any value does, whatever the order of the keys. */
export function fingerprint(values: object): string {
  const entries = Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256').update(JSON.stringify(entries)).digest('base64url').slice(0, 22);
}

/** Without case, punctuation, or the accents of Latin and Greek: other scripts' marks are letters. */
export function plain(text: string | null | undefined): string {
  return (text ?? '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
}
