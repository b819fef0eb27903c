import { dateEvidence, isDayNumber, readDate } from '../tables/dates.ts';
import type { Column } from '../tables/match-columns.ts';
import type { FileTable } from '../tables/read-table.ts';
import { excerpt, type Row } from '../tables/table.ts';
import type { ClientColumn } from './column-names.ts';

/** Countries whose postcodes are all digits and may start with 0, with their length. */
const POSTCODE_LENGTHS: Partial<Record<string, number>> = {
  ...Object.fromEntries(['AU', 'NZ', 'NO', 'ZA'].map((country) => [country, 4])),
  ...Object.fromEntries(['US', 'DE', 'FR', 'IT', 'ES', 'FI', 'MX'].map((country) => [country, 5])),
};

export interface Warning {
  line: number;
  message: string;
}

/** Doubts about a whole column, each reported once, on the first row that raises it. */
export function columnWarnings(table: FileTable, columns: ClientColumn[], country = ''): Warning[] {
  const { rows, format } = table;
  return columns.flatMap((column) => {
    if (column.field === 'postcode') {
      const shifted = format === 'text' ? wordsForPostcodes(rows, column) : [];
      return [...shortPostcodes(rows, column, country), ...shifted];
    }
    const isDate = column.field === 'dateOfBirth' || column.field === 'dateOfDeath';
    return isDate ? dateWarnings(table, column) : [];
  });
}

export function dateWarnings({ rows, format }: FileTable, column: Column<string>): Warning[] {
  const swapped = format === 'workbook' ? swappedDates(rows, column) : [];
  return [...dayNumbers(rows, column), ...swapped];
}

function shortPostcodes(rows: Row[], { index, name }: ClientColumn, country: string): Warning[] {
  const digits = rows.filter(({ cells }) => /^\d{1,6}$/.test(cells[index] ?? ''));
  const lengthOf = ({ cells }: Row): number => cells[index]?.length ?? 0;
  const longest = digits.reduce((most, row) => Math.max(most, lengthOf(row)), 0);
  const usual = POSTCODE_LENGTHS[country];
  // A CSV file that a spreadsheet saved has lost its zeros too, but there only the country tells.
  const short = digits.filter(
    (row) => lengthOf(row) < (row.numbers?.includes(index) ? (usual ?? longest) : (usual ?? 0)),
  );
  return warn(
    short,
    (cells) => `${name} “${cells[index]}” may have lost a leading 0 in a spreadsheet.`,
  );
}

/** A comma typed in an address pushes the town into the postcode's column. */
function wordsForPostcodes(rows: Row[], { index, name }: ClientColumn): Warning[] {
  return warn(
    rows.filter(({ cells }) => /^(?!Unknown|None)\p{Lu}\p{Ll}\D+$/u.test(cells[index] ?? '')),
    (cells) =>
      `${name} “${excerpt(cells[index] ?? '')}” has no digit. Check that the row has not shifted: a ` +
      'cell that holds the separator has to be in quotes.',
  );
}

function dayNumbers(rows: Row[], { index, name }: Column<string>): Warning[] {
  return warn(
    rows.filter(({ cells }) => isDayNumber(cells[index] ?? '')),
    (cells) =>
      `${name} “${cells[index]}” was read as a spreadsheet’s day number, which makes it ` +
      `${readDate(cells[index] ?? '', '')}.`,
  );
}

/**
 * A spreadsheet that expects the other order converts the dates that it can, wrongly, and leaves
 * the rest as text. What gives it away is that no converted date has a day past the 12th.
 */
function swappedDates(rows: Row[], { index, name }: Column<string>): Warning[] {
  const dayOf = ({ cells }: Row): number =>
    Number(/^\d{4}-\d\d-(\d\d)/.exec(cells[index] ?? '')?.[1]);
  const converted = rows.filter((row) => dayOf(row) > 0);
  if (converted.length === 0 || converted.some((row) => dayOf(row) > 12)) return [];
  if (dateEvidence(rows.map(({ cells }) => cells[index] ?? '')).orders.size === 0) return [];
  return warn(
    converted,
    (cells) =>
      `${name} “${excerpt(cells[index] ?? '')}” may have had its day and month swapped by a spreadsheet ` +
      'that converted only some of this column.',
  );
}

function warn([first, ...others]: Row[], describe: (cells: string[]) => string): Warning[] {
  if (!first) return [];
  const more = others.length === 1 ? '1 more row' : `${others.length} more rows`;
  const also = others.length > 0 ? ` The same goes for ${more}.` : '';
  return [{ line: first.line, message: describe(first.cells) + also }];
}
