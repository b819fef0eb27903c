import { Readable } from 'node:stream';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { tooLarge } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { currencyDigits } from '../../shared/money.ts';
import { csvStream, type CsvColumn } from './csv.ts';
import { Download } from './http/download.ts';

const WORKBOOK = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface TableColumn<Row> extends CsvColumn<Row> {
  /** Money is given in minor units and a date as YYYY-MM-DD; a spreadsheet can then sum and sort. */
  kind?: 'money' | 'date';
}

export interface Table<Row> {
  /** The file's name without its extension. */
  name: string;
  format: 'csv' | 'xlsx';
  currency: string;
  columns: TableColumn<Row>[];
  batches: AsyncIterable<Row[]>;
}

export async function tableDownload<Row>(table: Table<Row>): Promise<Download> {
  const { name, format, currency, batches } = table;
  const digits = currencyDigits(currency);
  const columns = table.columns.map((column) => inMajorUnits(column, digits));
  if (format === 'csv') {
    return new Download(`${name}.csv`, csvStream(columns, batches), 'text/csv; charset=utf-8');
  }

  const rows: Cell[][] = [columns.map(({ header }) => ({ value: header, fontWeight: 'bold' }))];
  for await (const batch of batches) {
    rows.push(...batch.map((row) => columns.map((column) => cell(column, row, digits))));
    if (rows.length > LIMITS.workbookRows + 1) {
      const limit = LIMITS.workbookRows.toLocaleString('en');
      throw tooLarge(`An Excel export holds ${limit} rows at most. Narrow the list, or use CSV.`);
    }
  }
  const widths = columns.map(({ header, kind }) => ({
    width: Math.max(header.length + 2, kind ? 13 : 22),
  }));
  const workbook = await writeExcelFile(rows, { columns: widths, stickyRowsCount: 1 }).toBuffer();
  return new Download(`${name}.xlsx`, Readable.from([workbook]), WORKBOOK);
}

function inMajorUnits<Row>(column: TableColumn<Row>, digits: number): TableColumn<Row> {
  if (column.kind !== 'money') return column;
  return {
    ...column,
    value(row) {
      const amount = column.value(row);
      return typeof amount === 'number' ? amount / 10 ** digits : amount;
    },
  };
}

function cell<Row>(column: TableColumn<Row>, row: Row, digits: number): Cell {
  const value = column.value(row);
  if (value === null || value === undefined) return null;
  if (column.kind === 'date') return { value: new Date(value), type: Date, format: 'yyyy-mm-dd' };
  if (typeof value === 'string') return { value, type: String };
  const format = column.kind === 'money' ? `#,##${(0).toFixed(digits)}` : undefined;
  return { value, type: Number, format };
}
