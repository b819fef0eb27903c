import { differ, type Identity, share } from './identity.ts';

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

/** Keeps the time linear where thousands share a name. */
export const MOST_COMPARED = 50;

const nameAnd =
  (detail: keyof Identity) =>
  (person: Person): string =>
    person[detail] && `${person.name}|${person[detail]}`;
const noneDiffer =
  (...details: (keyof Identity)[]) =>
  (a: Person, b: Person): boolean =>
    !details.some((detail) => differ(a, b, detail));

/** `17` or `PT-0042`: an id that another system, or a list sorted anew, may give to someone else. */
const COUNTED_ID = /^\D{0,4}\d{1,7}$/;

const shareAny = (a: Person, b: Person, ...details: (keyof Identity)[]): boolean =>
  details.some((detail) => share(a, b, detail));

/** Even within one system, an id alone must not turn one person into another. */
function couldBeOnePerson(a: Person, b: Person): boolean {
  if (a.born && b.born) return share(a, b, 'born');
  return shareAny(a, b, 'first', 'last', 'email', 'phone');
}

/** Between two systems a counted id says little, and relatives share much. */
function looksLikeOnePerson(a: Person, b: Person): boolean {
  if (!COUNTED_ID.test(a.oldId)) return couldBeOnePerson(a, b);
  if (differ(a, b, 'born') || !isSpeltAlike(a.first, b.first)) return false;
  return (
    shareAny(a, b, 'born', 'email', 'phone', 'street') ||
    (shareAny(a, b, 'first', 'last') && isSpeltAlike(a.last, b.last))
  );
}

/** Whether the ids that the file and the clinic both have mostly go with the same names. */
function isFromSameSystem(rows: Person[], clients: Person[]): boolean {
  const names = new Map(clients.map(({ oldId, name }) => [oldId, name]));
  const known = rows.filter(({ oldId }) => oldId && names.has(oldId));
  return known.filter(({ oldId, name }) => names.get(oldId) === name).length >= known.length / 2;
}

/** One is the start of the other, or they are one letter apart. */
function isSpeltAlike(a: string, b: string): boolean {
  if (a.startsWith(b) || b.startsWith(a)) return true;
  const after = a.split('').findIndex((letter, index) => letter !== b[index]) + 1;
  return [
    [after, after],
    [after, after - 1],
    [after - 1, after],
  ].some(([inA, inB]) => a.slice(inA) === b.slice(inB));
}

/** From the surest to the least sure. Each is tried on the whole file before the next. */
export function rulesFor(rows: Person[], clients: Person[]): Rule[] {
  const agreeOnId = isFromSameSystem(rows, clients) ? couldBeOnePerson : looksLikeOnePerson;
  return [
    { key: ({ id }) => id },
    { key: nameAnd('oldId') },
    { key: ({ source }) => source },
    { key: ({ oldId }) => oldId, agree: agreeOnId },
    {
      key: ({ name, born, email, phone, street }) =>
        (born || email || phone || street) && [name, born, email, phone, street].join('|'),
      agree: (a, b) => a.born !== '' || !differ(a, b, 'oldId'),
    },
    { key: nameAnd('born') },
    { key: nameAnd('email'), agree: noneDiffer('born', 'oldId') },
    { key: nameAnd('phone'), agree: noneDiffer('born', 'oldId') },
  ];
}
