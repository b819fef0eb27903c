import { setImmediate } from 'node:timers/promises';
import {
  LIKENESSES,
  type Likeness,
  type Recognisable,
} from '../../../../shared/contract/duplicates.ts';
import { likenessOf, traitsOf, type Traits } from './likeness.ts';

export interface Pair {
  /** In the order in which the clients were given. */
  ids: [string, string];
  likeness: Likeness;
}

/** Keeps the work linear where thousands share a name, or the clinic's own phone number. */
const MOST_COMPARED = 25;
/** A few milliseconds of comparing, after which other requests get their turn. */
const CLIENTS_IN_A_TURN = 100;

/** Compares only people who have something in common that every likeness needs. The surest first. */
export async function likelyPairs(clients: (Recognisable & { id: string })[]): Promise<Pair[]> {
  const groups = new Map<string, { id: string; traits: Traits }[]>();
  const pairs: Pair[] = [];

  for (const [index, client] of clients.entries()) {
    if (index % CLIENTS_IN_A_TURN === 0) await setImmediate();
    const person = { id: client.id, traits: traitsOf(client) };
    const earlier = new Set<typeof person>();
    for (const key of groupsOf(person.traits)) {
      const group = groups.get(key) ?? [];
      for (const other of group.slice(-MOST_COMPARED)) earlier.add(other);
      group.push(person);
      groups.set(key, group);
    }
    for (const other of earlier) {
      const likeness = likenessOf(other.traits, person.traits);
      if (likeness) pairs.push({ ids: [other.id, person.id], likeness });
    }
  }
  return pairs.sort((a, b) => LIKENESSES.indexOf(a.likeness) - LIKENESSES.indexOf(b.likeness));
}

function groupsOf({ name, first, last, born, contacts }: Traits): Set<string> {
  // A name with its birth date is a group of its own, so that no crowd of namesakes hides it.
  return new Set([name, first + last, ...contacts, ...(born ? [born, `${name}*${born}`] : [])]);
}
