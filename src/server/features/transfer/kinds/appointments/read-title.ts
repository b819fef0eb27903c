// A general calendar has no fields for a client or a service, so they are looked for in the title.
import type { KnownClient } from '../../records/client-index.ts';
import type { Surroundings } from '../../records/surroundings.ts';
import { wordsOf } from '../../records/words.ts';

interface Clues {
  title: string;
  /** The addresses of those who were invited. */
  emails?: string[];
}

/** By a whole name in the title, else by an address. A family shares one, so the title decides. */
export function clientInTitle(
  { clients }: Surroundings,
  { title, emails = [] }: Clues,
  problems: string[],
): KnownClient | undefined {
  const named = clients.namedIn(title);
  const invited = [...new Set(emails.flatMap((email) => clients.withEmail(email)))];
  const words = wordsOf(title);
  const isInTitle = ({ firstName, preferredName }: KnownClient): boolean =>
    wordsOf(`${firstName ?? ''} ${preferredName ?? ''}`).some((word) => words.includes(word));

  const found = [
    named.filter((client) => invited.includes(client)),
    named,
    invited.filter(isInTitle),
    invited,
  ].find((fitting) => fitting.length > 0);
  if (found?.length === 1) return found[0];
  if (found) problems.push('Several clients fit it, so it becomes blocked time.');
  return undefined;
}

/** The longest name of a service that stands in the title, or nothing. */
export function serviceInTitle({ settings }: Surroundings, title = ''): string {
  const text = ` ${wordsOf(title).join(' ')} `;
  const names = settings.offered.map(({ name }) => name).sort((a, b) => b.length - a.length);
  return (title && names.find((name) => text.includes(` ${wordsOf(name).join(' ')} `))) || '';
}
