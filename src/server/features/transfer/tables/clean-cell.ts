import { unguardFormula } from '../../../platform/csv.ts';

// eslint-disable-next-line no-control-regex -- padding and colour codes that other programs leave
const NOT_TEXT = /\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f\uFEFF]|\p{Surrogate}/gu;

/** A cell as the person who typed it meant it: one kind of line break, and storable as text. */
export function cleanCell(cell: string): string {
  if (cell === '') return cell;
  return cell
    .replace(NOT_TEXT, '')
    .replace(/\r\n?|[\v\f]/g, '\n')
    .normalize()
    .trim();
}

/** Takes off what programs put round a CSV cell so that a spreadsheet leaves it alone. */
export function unwrapCell(cell: string): string {
  const literal = /^="([^"]*)"$/.exec(cell);
  return literal ? (literal[1] ?? '').trim() : unguardFormula(cell);
}

/** A program that takes a column of ids for numbers may write 1042 as 1042.0. */
export function asWholeNumber(cell: string): string {
  return cell.replace(/^(\d+)\.0$/, '$1');
}
