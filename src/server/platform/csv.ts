import { Readable } from 'node:stream';
import Papa from 'papaparse';

export interface CsvColumn<Row> {
  header: string;
  value: (row: Row) => string | number | null | undefined;
}

/** Without this mark Excel reads the file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

// Apostrophes that the text begins with are counted in, so that unguarding is exact.
const FORMULA_START = /^'*[=+\-@\t\r]/;

/** A CSV file in UTF-8 that holds one batch in memory at a time, and no cell that can run. */
export function csvStream<Row>(columns: CsvColumn<Row>[], batches: AsyncIterable<Row[]>): Readable {
  async function* chunks(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + lines([columns.map(({ header }) => header)]);
    for await (const rows of batches) {
      if (rows.length > 0) yield lines(rows.map((row) => columns.map(({ value }) => value(row))));
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}

/** Takes off the apostrophe that keeps a spreadsheet from running a cell as a formula. */
export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}

function lines(rows: unknown[][]): string {
  // Some spreadsheets split on these too, and what follows one would then start a cell.
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `${Papa.unparse(rows, { escapeFormulae: FORMULA_START, quotes })}\r\n`;
}
