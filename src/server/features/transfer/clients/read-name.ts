import type { ClientField } from '../../../../shared/contract/client-columns.ts';
import { excerpt } from '../tables/table.ts';
import { type Cell, check, type Draft } from './row-draft.ts';
import { splitName } from './split-name.ts';

const JOINS_TWO = /\S ?[&+] ?\p{L}|\S (and|AND|und|et) \S|\bMrs?\.? ?\/ ?M/u;

/** Reads the first and last name, or returns why the row cannot be imported. */
export function readName(
  { details, problems }: Draft,
  cells: (field: ClientField) => Cell[],
  { isExact, hasBothHalves }: { isExact: boolean; hasBothHalves: boolean },
): string | undefined {
  const textOf = (field: ClientField): string => {
    const text = cells(field)
      .map((cell) => cell.text)
      .join(' ');
    return isExact ? text : text.replace(/\s+/g, ' ');
  };
  let firstName = textOf('firstName');
  let lastName = textOf('lastName');

  if (!firstName && !lastName) {
    const parts = splitName(textOf('fullName'));
    ({ firstName = '', lastName = '' } = parts);
    if (parts.title) details.title = parts.title;
  } else if (!hasBothHalves) {
    // The missing half is what the full name has besides the half that is given.
    const rest = besides(textOf('fullName'), firstName || lastName);
    firstName ||= rest;
    lastName ||= rest;
  }

  const written = `${firstName} ${lastName}`.trim();
  if (!(isExact ? written : /[\p{L}\p{N}]/u.test(written))) return 'The row has no name.';
  for (const [field, text] of [
    ['firstName', firstName],
    ['lastName', lastName],
  ] as const) {
    if (!text) continue;
    const { value, error } = check(field, text);
    if (!value) return `The name “${excerpt(text)}” cannot be stored. ${error}.`;
    details[field] = value;
  }
  const whole = `${details.title ?? textOf('title')} ${written}`.trim();
  if (!isExact && JOINS_TWO.test(whole)) {
    problems.push(
      `“${excerpt(whole)}” seems to be two people, and is imported as one client. ` +
        'Give each a row of their own, so that their records stay apart.',
    );
  }
  return undefined;
}

function besides(fullName: string, half: string): string {
  const { firstName = '', lastName = '' } = splitName(fullName);
  return ` ${firstName} ${lastName} `.replace(` ${half} `, ' ').trim();
}
