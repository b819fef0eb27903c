import { text } from 'node:stream/consumers';
import readExcelFile, { type Row as ExcelRow } from 'read-excel-file/universal';
import yauzl from 'yauzl';
import { ApiError, tooLarge } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { cleanCell } from './clean-cell.ts';
import { assertSheetExtent } from './sheet-extent.ts';
import { assertColumnCount, type Row, type Sheet, unreadable } from './table.ts';

/** A spreadsheet keeps 15 digits of a number. Longer ones keep their exponent, to be noticed. */
const FIRST_INEXACT = 1e15;
const DAYS_FROM_1900_TO_1904 = 1462;
const SECONDS_A_DAY = 86_400;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const description = await checkArchive(bytes);
    // The reader knows this old Mac calendar only as "1". LibreOffice writes "true".
    const lateDays = /date1904=["']true/.test(description) ? DAYS_FROM_1900_TO_1904 : 0;
    const sheets = await readExcelFile(new Blob([bytes as Buffer<ArrayBuffer>]));
    return sheets.map(({ sheet, data }) => ({
      name: cleanCell(sheet),
      rows: data.flatMap((values, index) => toRow(values, index + 1, lateDays) ?? []),
    }));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw unreadable('The workbook is damaged. Open it in a spreadsheet and save it again.');
  }
}

/**
 * The reader unpacks into memory, so first make sure of what is inside and how big it gets.
 * Returns the XML that describes the workbook.
 */
async function checkArchive(bytes: Buffer): Promise<string> {
  const archive = await yauzl.fromBufferPromise(bytes);
  const parts: yauzl.Entry[] = [];
  for await (const entry of archive.eachEntry()) {
    if (/\.xml(\.rels)?$/.test(entry.fileName)) parts.push(entry);
  }

  const description = parts.find(({ fileName }) => fileName === 'xl/workbook.xml');
  if (!description) {
    throw unreadable(
      'This is a zip archive, or a document other than an Excel workbook (such as .ods, .numbers ' +
        'or .docx). Save the list as .xlsx or CSV.',
    );
  }
  const unpacked = parts.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (unpacked > LIMITS.importUnpackedBytes) {
    const most = LIMITS.importUnpackedBytes / 2 ** 20;
    throw tooLarge(`The workbook unpacks to more than ${most} MB. Save the list as CSV.`);
  }
  // A part's stream fails as soon as it passes the size that the archive declared for it.
  for (const part of parts) await assertSheetExtent(await archive.openReadStreamPromise(part));
  return text(await archive.openReadStreamPromise(description));
}

function toRow(values: ExcelRow, line: number, lateDays: number): Row | undefined {
  assertColumnCount(values.length);
  const cells = values.map((value) =>
    value instanceof Date ? dateText(value, lateDays) : cellText(value),
  );
  if (!cells.some(Boolean)) return undefined;
  const numbers = [...values.keys()].filter((index) => typeof values[index] === 'number');
  return { line, cells, numbers };
}

function cellText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number') return typeof value === 'string' ? cleanCell(value) : '';
  if (Math.abs(value) >= FIRST_INEXACT) return value.toExponential().toUpperCase();
  return String(Number(value.toPrecision(15)));
}

/** A date cell has no zone; the reader gives its wall-clock time as UTC. */
function dateText(read: Date, lateDays: number): string {
  const date = new Date((Math.round(read.getTime() / 1000) + lateDays * SECONDS_A_DAY) * 1000);
  if (Number.isNaN(date.getTime())) return '#####';
  return date.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}
