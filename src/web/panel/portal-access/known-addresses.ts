import type { Client } from '../../../shared/contract/clients.ts';
import { RELATIONSHIP_NAMES, type Relation } from '../../../shared/contract/people.ts';

export interface KnownAddress {
  email: string;
  whose: string;
}

/** Guardians first: a child's record often carries a parent's address, which is then the parent's. */
export function knownAddresses(client: Client, family: Relation[]): KnownAddress[] {
  const of = ({ email, name, relationship, isGuardian }: Relation) => ({
    email,
    whose: `${name}, ${isGuardian ? 'guardian' : relationship === 'OTHER' ? 'relative' : RELATIONSHIP_NAMES[relationship].toLowerCase()}`,
  });
  return [
    ...family.filter(({ isGuardian }) => isGuardian).map(of),
    { email: client.email, whose: 'The client’s own' },
    ...family.filter(({ isGuardian }) => !isGuardian).map(of),
  ].filter(
    (each, at, all): each is KnownAddress =>
      each.email !== null && all.findIndex(({ email }) => email === each.email) === at,
  );
}
