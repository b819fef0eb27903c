import type { NameMatch } from '../../../../shared/contract/import-results.ts';
import { IMPORT_LIMITS } from '../../../../shared/import-kinds.ts';
import { plain } from '../compare.ts';
import { excerpt } from '../tables/table.ts';
import { nameKey, wordsOf } from './words.ts';

interface Named {
  id: string;
  name: string;
}

/** What the names of practitioners or services in a file stand for, with a tally for the preview. */
export class NameMatches<Known extends Named> {
  readonly #tally = new Map<string, NameMatch>();
  readonly #known: Known[];
  readonly #choose: (name: string) => string | null | undefined;

  /** `choose` is asked once for each name, as the file first spells it. */
  constructor(known: Known[], choose: (name: string) => string | null | undefined) {
    this.#known = known;
    this.#choose = choose;
  }

  match(written: string): { name: string; known: Known | undefined; isFirst: boolean } {
    const key = plain(written) || written;
    let match = this.#tally.get(key);
    if (!match) {
      const name = excerpt(written, 199);
      this.#tally.set(key, (match = { name, rows: 0, id: this.#choose(name) ?? null }));
    }
    match.rows += 1;
    const known = this.#known.find(({ id }) => id === match.id);
    return { name: match.name, known, isFirst: match.rows === 1 };
  }

  /** Without counting a row. */
  idOf(name: string): string | undefined {
    return this.#choose(name) ?? undefined;
  }

  /** The commonest first. */
  list(): NameMatch[] {
    const matches = [...this.#tally.values()].sort((a, b) => b.rows - a.rows);
    return matches.slice(0, IMPORT_LIMITS.namesToMatch);
  }
}

/** By the whole name, else by what only one fits: "Maya", "M. Lindqvist", "Maya Lindqvist, MSc". */
export function recognisePerson<Known extends Named>(
  known: Known[],
  name: string,
): Known | undefined {
  const written = wordsOf(name);
  const fits = [
    (own: string[]) => nameKey(own) === nameKey(written),
    (own: string[]) => own.length > 1 && own.every((word) => written.includes(word)),
    (own: string[]) =>
      written.some((word) => word.length > 1) &&
      written.every((word) => own.some((each) => each === word || each[0] === word)),
  ];
  const found = fits
    .map((fit) => known.filter((person) => fit(wordsOf(person.name))))
    .find((people) => people.length > 0);
  return found?.length === 1 ? found[0] : undefined;
}
