import type { ClientRow } from './client-row.ts';
import { differ, fingerprint, type Identifying, type Identity, identityOf } from './identity.ts';

export interface StoredClient extends Identifying {
  id: string;
  /** The fingerprint of the row that last created or updated this client. */
  importedFrom: string | null;
}

export interface MatchedRow extends ClientRow {
  fingerprint?: string;
  /** The stored client that the row is about; without one, it is a new client. */
  clientId?: string;
  /** This very row was imported before, so it must not take back what was edited since. */
  importedBefore?: boolean;
  /** Nothing but the name says that the row is about that client. */
  byNameAlone?: boolean;
}

interface Person extends Identity {
  id: string;
  source: string;
}

interface Rule {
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
  const differences = (['first', 'last', 'born'] as const).filter((detail) => differ(a, b, detail));
  return differences.length < 2 || (a.born !== '' && a.born === b.born);
}

/** From the surest to the least sure. Each is tried on the whole file before the next. */
const RULES: Rule[] = [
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
const nothingContradicts = noneDiffer('born', 'oldId', 'email', 'phone', 'street');

/** Keeps the time linear where thousands share a name. */
const MOST_COMPARED = 50;

type Waiting = Map<MatchedRow, Person>;

/** Decides which stored client each row is about. No client is given to two rows. */
export function matchClients(rows: ClientRow[], stored: StoredClient[]): MatchedRow[] {
  const clients = stored.map((client): Person => ({
    ...identityOf(client),
    id: client.id,
    source: client.importedFrom ?? '',
  }));
  const free = new Set(clients);
  const waiting: Waiting = new Map();
  const matched = rows.map((row): MatchedRow => {
    if (!row.details) return row;
    const source = fingerprint(row.details);
    const copy = {
      ...row,
      details: { ...row.details },
      problems: [...row.problems],
      fingerprint: source,
    };
    waiting.set(copy, { ...identityOf(row.details), id: row.kinehubId ?? '', source });
    return copy;
  });

  function pair(row: MatchedRow, person: Person, client: Person): void {
    row.clientId = client.id;
    row.importedBefore = person.source === client.source;
    if (differ(person, client, 'oldId'))
      leaveIdOut(row, `the client already has “${client.oldId}”`);
    waiting.delete(row);
    free.delete(client);
  }

  for (const { key, agree } of RULES) {
    if (free.size === 0 || waiting.size === 0) break;
    const groups = groupBy(free, key);
    for (const [row, person] of waiting) {
      const group = groups.get(key(person)) ?? [];
      const client = group
        .slice(-MOST_COMPARED)
        .findLast((other) => agree?.(person, other) ?? true);
      if (!client) continue;
      group.splice(group.lastIndexOf(client), 1);
      pair(row, person, client);
    }
  }

  // A name alone is enough only if one client and one row are left with it.
  const namesakes = groupBy(free, ({ name }) => name);
  const rivals = groupBy(waiting.values(), ({ name }) => name);
  for (const [row, person] of waiting) {
    const possible = (namesakes.get(person.name) ?? []).slice(0, MOST_COMPARED);
    const [client, ...others] = possible.filter((other) => nothingContradicts(person, other));
    if (client && others.length === 0 && rivals.get(person.name)?.length === 1) {
      pair(row, person, client);
      row.byNameAlone = true;
    } else if (
      client &&
      !(person.born || person.oldId || person.id || person.email || person.phone || person.street)
    ) {
      delete row.details;
      row.problems = ['This name fits more than one person. Add a date of birth to tell which.'];
    } else if (possible.some((other) => !differ(person, other, 'born'))) {
      row.problems.push(
        'Added beside another client of this name. Check that they are two people.',
      );
    }
  }

  const holders = new Map(clients.map(({ oldId, id }) => [oldId, id]));
  for (const row of matched) {
    const holder = row.details?.oldSystemId && holders.get(row.details.oldSystemId);
    if (holder && holder !== row.clientId) leaveIdOut(row, 'another client has it');
  }
  return matched;
}

function leaveIdOut({ details, problems }: MatchedRow, reason: string): void {
  problems.push(`The id “${details?.oldSystemId}” was left out: ${reason}.`);
  delete details?.oldSystemId;
}

function groupBy(people: Iterable<Person>, key: Rule['key']): Map<string, Person[]> {
  const groups = new Map<string, Person[]>();
  for (const person of people) {
    const name = key(person);
    if (name && !groups.get(name)?.push(person)) groups.set(name, [person]);
  }
  return groups;
}
