import { groupBy } from '../../../../shared/group-by.ts';
import type { ClientRow } from './client-row.ts';
import { fingerprint } from '../compare.ts';
import { differ, type Identifying, identityOf, nothingContradicts } from './identity.ts';
import { MOST_COMPARED, type Person, type Rule, rulesFor } from './match-rules.ts';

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
  /** The id that a new client gets, where other rows name them as a guardian or payer. */
  newId?: string;
}

/** The rows and the clients that have no partner yet. */
interface Unmatched {
  rows: Map<MatchedRow, Person>;
  clients: Set<Person>;
}

/** Marks each row with the stored client that it is about. No client is given to two rows. */
export function matchClients(rows: MatchedRow[], stored: StoredClient[]): MatchedRow[] {
  const unmatched: Unmatched = {
    rows: new Map(),
    clients: new Set(stored.map((client) => personOf(client, client.id, client.importedFrom))),
  };
  for (const row of rows) {
    if (!row.details) continue;
    row.fingerprint = fingerprint(row.details);
    unmatched.rows.set(row, personOf(row.details, row.kinehubId, row.fingerprint));
  }

  const rules = rulesFor([...unmatched.rows.values()], [...unmatched.clients]);
  for (const rule of rules) if (unmatched.rows.size > 0) matchByRule(unmatched, rule);
  matchByNameAlone(unmatched);

  const holders = new Map(stored.map(({ oldSystemId, id }) => [oldSystemId, id]));
  for (const row of rows) {
    const holder = row.details?.oldSystemId && holders.get(row.details.oldSystemId);
    if (holder && holder !== row.clientId) leaveIdOut(row, 'another client has it');
  }
  return rows;
}

function personOf(details: Identifying, id?: string, source?: string | null): Person {
  return Object.assign(identityOf(details), { id: id ?? '', source: source ?? '' });
}

function matchByRule(unmatched: Unmatched, { key, agree }: Rule): void {
  const groups = groupBy(unmatched.clients, key);
  groups.delete('');
  if (groups.size === 0) return;
  for (const [row, person] of unmatched.rows) {
    const group = groups.get(key(person)) ?? [];
    const client = group.slice(-MOST_COMPARED).findLast((other) => agree?.(person, other) ?? true);
    if (!client) continue;
    group.splice(group.lastIndexOf(client), 1);
    pair(unmatched, row, person, client);
  }
}

/** A name is enough only if one client and one row are left with it. */
function matchByNameAlone(unmatched: Unmatched): void {
  const namesakes = groupBy(unmatched.clients, ({ name }) => name);
  namesakes.delete('');
  const rivals = groupBy(unmatched.rows.values(), ({ name }) => name);

  for (const [row, person] of unmatched.rows) {
    const { name, id, oldId, born, email, phone, street } = person;
    const possible = (namesakes.get(name) ?? []).slice(0, MOST_COMPARED);
    const [client, ...others] = possible.filter((other) => nothingContradicts(person, other));

    if (client && others.length === 0 && rivals.get(name)?.length === 1) {
      pair(unmatched, row, person, client);
      row.byNameAlone = true;
    } else if (client && !(id || oldId || born || email || phone || street)) {
      delete row.details;
      row.problems = ['This name fits more than one person. Add a date of birth to tell which.'];
    } else if (possible.some((other) => !differ(person, other, 'born'))) {
      row.problems.push(
        'Added beside another client of this name. Check that they are two people.',
      );
    }
  }
}

function pair(unmatched: Unmatched, row: MatchedRow, person: Person, client: Person): void {
  row.clientId = client.id;
  row.importedBefore = person.source === client.source;
  if (person.name !== client.name && !row.kinehubId && !row.importedBefore) {
    row.problems.push(
      'The client with this id had another name. Check that it is the same person.',
    );
  }
  if (differ(person, client, 'oldId')) leaveIdOut(row, `the client already has “${client.oldId}”`);
  unmatched.rows.delete(row);
  unmatched.clients.delete(client);
}

function leaveIdOut({ details, problems }: MatchedRow, reason: string): void {
  problems.push(`The id “${details?.oldSystemId}” was left out: ${reason}.`);
  delete details?.oldSystemId;
}
