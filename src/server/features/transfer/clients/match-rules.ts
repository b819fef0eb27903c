import { differ, type Identity } from './identity.ts';

/** A row or a stored client. */
export interface Person extends Identity {
  id: string;
  /** The fingerprint of the row, or of the one that the client was last imported from. */
  source: string;
}

export interface Rule {
  /** People can match only if this is the same and not empty. */
  key: (person: Person) => string;
  agree?: (a: Person, b: Person) => boolean;
}

const nameAnd =
  (detail: keyof Identity) =>
  (person: Person): string =>
    person[detail] && `${person.name}|${person[detail]}`;
const noneDiffer =
  (...details: (keyof Identity)[]) =>
  (a: Person, b: Person): boolean =>
    !details.some((detail) => differ(a, b, detail));

/** Two systems both count from 1, so an id alone must not turn one person into another. */
function couldBeOnePerson(a: Person, b: Person): boolean {
  const share = (detail: keyof Identity): boolean => a[detail] !== '' && a[detail] === b[detail];
  if (a.born && b.born) return share('born');
  return share('first') || share('last') || share('email') || share('phone');
}

/** From the surest to the least sure. Each is tried on the whole file before the next. */
export const RULES: Rule[] = [
  { key: ({ id }) => id },
  { key: nameAnd('oldId') },
  { key: ({ source }) => source },
  { key: ({ oldId }) => oldId, agree: couldBeOnePerson },
  {
    key: (p) => [p.name, p.born, p.email, p.phone, p.street].join('|'),
    agree: (a, b) => a.born !== '' || !differ(a, b, 'oldId'),
  },
  { key: nameAnd('born') },
  { key: nameAnd('email'), agree: noneDiffer('born', 'oldId') },
  { key: nameAnd('phone'), agree: noneDiffer('born', 'oldId') },
];

export const nothingContradicts = noneDiffer('born', 'oldId', 'email', 'phone', 'street');
