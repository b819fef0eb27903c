import { RowFault } from './record-row.ts';
import { nameKey, wordsOf } from './words.ts';

export interface KnownClient {
  id: string;
  firstName: string | null;
  lastName: string | null;
  preferredName: string | null;
  dateOfBirth: string | null;
  email: string | null;
  /** Their own, and those of clients who were merged into them. */
  oldIds: string[];
}

/** How a row names its client. */
export interface ClientClues {
  oldIds: string[];
  name: string;
  born?: string;
  email?: string;
}

const LONGEST_NAME = 6;

/** Finds the client whom a row means. It never chooses between two who both fit. */
export class ClientIndex {
  readonly #byOldId = new Map<string, KnownClient>();
  readonly #byName = new Map<string, KnownClient[]>();
  readonly #byEmail = new Map<string, KnownClient[]>();

  add(clients: KnownClient[]): void {
    for (const client of clients) {
      const { firstName, preferredName, lastName, email, oldIds } = client;
      for (const oldId of oldIds) this.#byOldId.set(oldId, client);
      const names = [firstName, preferredName ?? firstName].map((first) =>
        nameKey(wordsOf(`${first ?? ''} ${lastName ?? ''}`)),
      );
      for (const name of new Set(names)) listUnder(this.#byName, name, client);
      if (email) listUnder(this.#byEmail, email, client);
    }
  }

  withOldId(oldId: string): KnownClient | undefined {
    return this.#byOldId.get(oldId);
  }

  /** Throws the row's fault unless exactly one client fits. */
  find({ oldIds, name, born, email }: ClientClues): KnownClient {
    const words = wordsOf(name);
    const byId = oldIds.map((oldId) => this.withOldId(oldId)).find(Boolean);
    if (byId) {
      if (words.length === 0 || sharesAWord(byId, words)) return byId;
      throw new RowFault('The client with this old id has quite another name. Check both.');
    }

    const named = name ? this.#byName.get(nameKey(words)) : this.#byEmail.get(email ?? '');
    const fitting = (named ?? []).filter(
      (client) =>
        !(born && client.dateOfBirth && born !== client.dateOfBirth) &&
        !(oldIds.length > 0 && client.oldIds.length > 0),
    );
    const surer = fitting.filter((client) => client.dateOfBirth === born || client.email === email);
    const [client, another] = surer.length === 1 ? surer : fitting;
    if (another) {
      throw new RowFault(
        'Several clients fit this row. Add a column with the old id or the date of birth.',
      );
    }
    if (client) return client;
    throw new RowFault(
      named
        ? 'The client of this name has another old id or date of birth.'
        : 'This client is not in Kinehub. Import or add them, then import this file again.',
    );
  }

  /** The clients whose whole name stands in a text. "Anna Lee Park" hides "Anna Lee". */
  namedIn(text: string): KnownClient[] {
    const words = wordsOf(text);
    const found = new Set<KnownClient>();
    let covered = 0;
    for (let from = 0; from < words.length; from += 1) {
      const shortest = Math.max(from + Math.min(2, words.length), covered + 1);
      for (let to = Math.min(from + LONGEST_NAME, words.length); to >= shortest; to -= 1) {
        const named = this.#byName.get(nameKey(words.slice(from, to)));
        if (!named) continue;
        named.forEach((client) => found.add(client));
        covered = to;
        break;
      }
    }
    return [...found];
  }

  withEmail(email: string): KnownClient[] {
    return this.#byEmail.get(email) ?? [];
  }
}

function listUnder(map: Map<string, KnownClient[]>, key: string, client: KnownClient): void {
  if (key) (map.get(key) ?? map.set(key, []).get(key)!).push(client);
}

function sharesAWord(
  { firstName, lastName, preferredName }: KnownClient,
  words: string[],
): boolean {
  return wordsOf([firstName, lastName, preferredName].join(' ')).some((own) => words.includes(own));
}
