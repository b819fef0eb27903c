import type { Likeness, Recognisable } from '../../../../shared/contract/duplicates.ts';
import { emailKey, phoneKeys, typoKeys } from '../search/keys.ts';
import { nameWords } from '../search/name-words.ts';

/** A person in the form in which two are compared. Unknown is the empty string. */
export interface Traits {
  first: string;
  last: string;
  preferred: string;
  /** The same whichever half each word was typed into. */
  name: string;
  born: string;
  /** The search keys of the phones and the e-mail address. */
  contacts: string[];
}

const SHORTEST_SHORT_FORM = 3;
/** Shorter names one letter apart are more often two names: Tim and Tom, Ava and Eva. */
const SHORTEST_WITH_SLIP = 4;

export function traitsOf(person: Recognisable): Traits {
  const [first, last] = [nameWords(person.firstName ?? ''), nameWords(person.lastName ?? '')];
  return {
    first: first.join(''),
    last: last.join(''),
    preferred: person.preferredName ? nameWords(person.preferredName).join('') : '',
    name: [...first, ...last].sort().join(' '),
    born: person.dateOfBirth ?? '',
    contacts: [
      ...[person.phone, person.otherPhone].flatMap((phone) =>
        phone ? phoneKeys(phone).slice(0, 1) : [],
      ),
      ...(person.email ? [emailKey(person.email)] : []),
    ],
  };
}

/** Why the two may be one person. A family shares its phone, its last name and, as twins, a birthday. */
export function likenessOf(a: Traits, b: Traits): Likeness | undefined {
  if (!a.name || !b.name || (a.born && b.born && a.born !== b.born)) return undefined;
  const bornTogether = a.born !== '' && a.born === b.born;
  const reachedAlike = a.contacts.some((contact) => b.contacts.includes(contact));

  if (a.name === b.name || a.first + a.last === b.first + b.last)
    return bornTogether ? 'NAME_AND_BIRTH' : reachedAlike ? 'NAME_AND_CONTACT' : 'NAME';
  if (!bornTogether && !reachedAlike) return undefined;
  if (areSimilar(a, b)) return bornTogether ? 'SIMILAR_NAME_AND_BIRTH' : 'SIMILAR_NAME_AND_CONTACT';
  // A last name changes with marriage.
  const isRenamed = bornTogether && reachedAlike && a.first !== '' && a.first === b.first;
  return isRenamed ? 'FIRST_NAME_BIRTH_AND_CONTACT' : undefined;
}

function areSimilar(a: Traits, b: Traits): boolean {
  if (a.first === b.first)
    return isSlip(a.last, b.last) || isPart(a.last, b.last) || isPart(b.last, a.last);
  if (a.last !== b.last) return false;
  return isSlip(a.first, b.first) || goesBy(a, b.first) || goesBy(b, a.first);
}

/** One half of a double-barrelled name. */
function isPart(whole: string, part: string): boolean {
  return part.length >= SHORTEST_WITH_SLIP && (whole.startsWith(part) || whole.endsWith(part));
}

function goesBy({ first, preferred }: Traits, name: string): boolean {
  return name.length >= SHORTEST_SHORT_FORM
    ? name === preferred || first.startsWith(name)
    : name !== '' && name === preferred;
}

function isSlip(a: string, b: string): boolean {
  if (Math.max(a.length, b.length) < SHORTEST_WITH_SLIP || Math.abs(a.length - b.length) > 1)
    return false;
  const keys = typoKeys(a);
  return typoKeys(b).some((key) => keys.includes(key));
}
