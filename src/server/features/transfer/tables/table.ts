import { type ApiError, badInput, tooLarge } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';

/** Room for a title and a header above the most rows that an import takes. */
export const HEADING_ROWS = 50;

/** A row that holds something. */
export interface Row {
  /** The line of a text file on which it starts, or its row in a sheet. */
  line: number;
  cells: string[];
  /** The positions of cells that a workbook holds as numbers, which have no leading zeros. */
  numbers?: number[];
}

/** Rows as the file has them, title and header included. */
export interface Sheet {
  name: string | null;
  rows: Row[];
}

/** Rows under named columns. No two columns have one name. */
export interface Table {
  columns: string[];
  rows: Row[];
  /** The line that the names came from, or 0. */
  headerRow: number;
  /** Lines above the header that look like records and not like a title. They are not read. */
  linesAbove: number[];
}

/** How many of the wanted fields a row of cells names. It finds the header, separator and sheet. */
export type HeaderScore = (cells: string[]) => number;

export function unreadable(message: string): ApiError {
  return badInput('file', message, 'UNREADABLE_FILE');
}

export function assertRowCount(rows: number): void {
  if (rows <= LIMITS.importRows) return;
  const most = LIMITS.importRows.toLocaleString('en');
  throw tooLarge(`The file has more than ${most} rows. Split it, and import each part.`);
}

export function assertColumnCount(columns: number): void {
  if (columns <= LIMITS.importColumns) return;
  const most = LIMITS.importColumns.toLocaleString('en');
  throw tooLarge(`The file has more than ${most} columns. Remove those that you do not need.`);
}

/** The start of a value, short enough for a message or an example. */
export function excerpt(value: string, length = 60): string {
  const letters = [...value.slice(0, 2 * length + 2).replace(/\s+/g, ' ')];
  return letters.length > length ? `${letters.slice(0, length).join('')}…` : letters.join('');
}
