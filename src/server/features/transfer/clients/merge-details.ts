import type { PlainDetails } from './client-row.ts';
import { check } from './row-draft.ts';

type Known = { [Field in keyof PlainDetails]?: PlainDetails[Field] | null };

/**
 * What a row changes about a known client. Notes and alerts gain the lines that they lack and lose
 * none, and nobody stops being deceased.
 */
export function changesTo(
  known: Known,
  row: PlainDetails,
): { changes: PlainDetails; problems: string[] } {
  const wanted = { ...row };
  const problems: string[] = [];
  if (known.deceased) delete wanted.deceased;

  for (const [field, words] of [
    ['note', 'note'],
    ['medicalAlerts', 'medical alerts'],
  ] as const) {
    const [had, given] = [known[field], row[field]];
    if (!had || !given) continue;
    const lines = new Set(had.split(/\r?\n/).map((line) => line.trim()));
    const added = given.split('\n').filter((line) => line.trim() && !lines.has(line.trim()));
    const { value } = check(field, [had, ...added].join('\n'));
    if (!value) problems.push(`There is no room to add to the client’s ${words}.`);
    wanted[field] = value ?? had;
  }

  const changed = Object.entries(wanted).filter(
    ([field, value]) => value !== (known[field as keyof Known] ?? false),
  );
  return { changes: Object.fromEntries(changed), problems };
}
