import { finished } from 'node:stream/promises';
import readExcelFile, { type Row as ExcelRow } from 'read-excel-file/universal';
import yauzl from 'yauzl';
import { ApiError, tooLarge } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { cleanCell } from './clean-cell.ts';
import { assertColumnCount, type Row, type Sheet, unreadable } from './table.ts';

/** A spreadsheet keeps 15 digits of a number. Longer ones keep their exponent, to be noticed. */
const FIRST_INEXACT = 1e15;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    await checkArchive(bytes);
    const sheets = await readExcelFile(new Blob([bytes]));
    return sheets.map(({ sheet, data }) => ({
      name: cleanCell(sheet),
      rows: data.flatMap((values, index) => toRow(values, index + 1) ?? []),
    }));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw unreadable('The workbook is damaged. Open it in a spreadsheet and save it again.');
  }
}

/** The reader unpacks into memory, so first make sure of what is inside and how big it gets. */
async function checkArchive(bytes: Buffer): Promise<void> {
  const archive = await yauzl.fromBufferPromise(bytes);
  const parts: yauzl.Entry[] = [];
  for await (const entry of archive.eachEntry()) {
    if (/\.xml(\.rels)?$/.test(entry.fileName)) parts.push(entry);
  }

  if (!parts.some(({ fileName }) => fileName === 'xl/workbook.xml')) {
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
  for (const part of parts) await finished((await archive.openReadStreamPromise(part)).resume());
}

function toRow(values: ExcelRow, line: number): Row | undefined {
  assertColumnCount(values.length);
  const cells = values.map(cellText);
  if (!cells.some(Boolean)) return undefined;
  const numbers = [...values.keys()].filter((index) => typeof values[index] === 'number');
  return { line, cells, numbers };
}

function cellText(value: unknown): string {
  if (value instanceof Date) return dateText(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number') return typeof value === 'string' ? cleanCell(value) : '';
  if (Math.abs(value) >= FIRST_INEXACT) return value.toExponential().toUpperCase();
  return String(Number(value.toPrecision(15)));
}

/** A date cell has no zone; the reader gives its wall-clock time as UTC. */
function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return '#####';
  const toTheSecond = new Date(Math.round(date.getTime() / 1000) * 1000);
  return toTheSecond.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
}
