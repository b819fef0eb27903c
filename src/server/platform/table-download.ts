import { currencyDigits } from '../../shared/money.ts';
import { csvStream } from './csv.ts';
import { Download } from './http/download.ts';
import { WORKBOOK, workbookStream, type SheetColumn } from './workbook.ts';

/** Money is given in minor units here, and leaves in major ones, so that a spreadsheet can sum it. */
export type TableColumn<Row> = SheetColumn<Row>;

export interface Table<Row> {
  /** The file's name without its extension. */
  name: string;
  format: 'csv' | 'xlsx';
  currency: string;
  columns: TableColumn<Row>[];
  batches: AsyncIterable<Row[]>;
}

export function tableDownload<Row>(table: Table<Row>): Download {
  const { name, format, currency, batches } = table;
  const digits = currencyDigits(currency);
  const columns = table.columns.map((column) => inMajorUnits(column, digits));
  return format === 'csv'
    ? new Download(`${name}.csv`, csvStream(columns, batches), 'text/csv; charset=utf-8')
    : new Download(`${name}.xlsx`, workbookStream(columns, batches, digits), WORKBOOK);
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
