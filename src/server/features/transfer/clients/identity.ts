import type { Client } from '../../../../shared/contract/clients.ts';
import { plain } from '../compare.ts';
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
