import type { ReadOptions } from '../../../../shared/contract/import-options.ts';
import { chooseSheet } from './choose-sheet.ts';
import { toTable } from './find-header.ts';
import { readCsv } from './read-csv.ts';
import { readText } from './read-text.ts';
import { type HeaderScore, type Table, unreadable } from './table.ts';

export interface FileTable extends Table {
  format: 'text' | 'workbook' | 'vcard';
  /** The workbook's sheets that hold something, and the one that was read. */
  sheets: string[];
  sheet: string | null;
}

/** What a kind of import tells the readers. */
export interface TableKind {
  score: HeaderScore;
  /** Reads a text format of its own, or returns undefined to have the text read as CSV. */
  readOwnFormat: (text: string) => FileTable | undefined;
}

const ZIP_SIGNATURE = 'PK\x03\x04';

/** Reads a file by what is in it, whatever its name says. */
export async function readTable(
  bytes: Buffer,
  { score, readOwnFormat }: TableKind,
  options: Pick<ReadOptions, 'encoding' | 'sheet' | 'headerRow'>,
): Promise<FileTable> {
  if (bytes.toString('latin1', 0, 4) === ZIP_SIGNATURE) {
    // Every file gets a fresh thread, so what only workbooks need is loaded only for them.
    const { readWorkbook } = await import('./read-workbook.ts');
    const sheets = (await readWorkbook(bytes)).filter(({ rows }) => rows.length > 0);
    if (sheets.length === 0) throw unreadable('The workbook is empty.');
    const { name, rows } = chooseSheet(sheets, score, options.sheet);
    const names = sheets.flatMap((sheet) => sheet.name ?? []);
    const table = toTable(rows, score, options.headerRow);
    return { ...table, format: 'workbook', sheets: names, sheet: name };
  }

  const text = readText(bytes, options.encoding);
  const own = readOwnFormat(text);
  if (own) return own;
  const rows = readCsv(text, score);
  if (rows.length === 0) throw unreadable('The file is empty.');
  return { ...toTable(rows, score, options.headerRow), format: 'text', sheets: [], sheet: null };
}
