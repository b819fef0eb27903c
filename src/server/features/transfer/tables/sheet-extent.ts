import type { Readable } from 'node:stream';
import { tooLarge } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { assertColumnCount, assertRowCount } from './table.ts';

const LAST_SHEET_ROW = 1_048_576;
/** A row's number, or the address of a cell that has something in it. */
const PLACE =
  /<(?:\w+:)?(?:row\s[^<>]*?\br=["'](\d+)|c\s[^<>]*?\br=["']([A-Z]+)(\d+)[^<>]*(?<!\/)>\s*<(?!\/))/g;
/** Enough of a chunk's end to hold a tag that it cuts in two. */
const OVERLAP = 500;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/**
 * Reads a part of a workbook to its end. The reader fills the whole rectangle up to the furthest
 * cell, so one stray character far from the list would cost it gigabytes.
 */
export async function assertSheetExtent(part: Readable): Promise<void> {
  let [rows, columns, tail] = [0, 0, ''];
  for await (const chunk of part as AsyncIterable<Buffer>) {
    const xml = tail + chunk.toString('latin1');
    for (const [, rowNumber, letters, cellRow] of xml.matchAll(PLACE)) {
      if (Number(rowNumber) > LAST_SHEET_ROW) assertRowCount(Number(rowNumber));
      if (!letters) continue;
      rows = Math.max(rows, Number(cellRow));
      columns = Math.max(columns, columnNumber(letters));
    }
    tail = xml.slice(-OVERLAP);
    assertColumnCount(columns);
    if (rows > LAST_SHEET_ROW) assertRowCount(rows);
    if (rows * columns > LIMITS.importSheetCells) {
      throw tooLarge(
        `A sheet spans more than ${LIMITS.importSheetCells.toLocaleString('en')} cells, down to ` +
          `row ${rows}. Delete any far outside the list, or split it.`,
      );
    }
  }
}
