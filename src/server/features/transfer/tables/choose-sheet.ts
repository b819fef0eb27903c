import { badInput } from '../../../../shared/errors.ts';
import { findHeader } from './find-header.ts';
import type { HeaderScore, Sheet } from './table.ts';

/** The sheet asked for, else the one whose header names the most fields. */
export function chooseSheet(sheets: Sheet[], score: HeaderScore, name?: string): Sheet {
  if (name) {
    const asked = sheets.find((sheet) => sheet.name === name);
    if (asked) return asked;
    const names = sheets.map((sheet) => `“${sheet.name}”`).join(', ');
    throw badInput('sheet', `The workbook has no sheet called “${name}”. It has ${names}.`);
  }
  const known = ({ rows }: Sheet): number =>
    rows.length > 1 ? score(findHeader(rows, score)?.cells ?? []) : 0;
  const [best] = sheets.toSorted((a, b) => known(b) - known(a) || b.rows.length - a.rows.length);
  return best ?? { name: null, rows: [] };
}
