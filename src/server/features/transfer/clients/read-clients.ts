import { isSupportedCountry } from 'libphonenumber-js';
import type { ClientField, ClientsPreview } from '../../../../shared/contract/transfer.ts';
import { badInput, type ErrorBody } from '../../../../shared/errors.ts';
import { chooseDateOrders } from '../tables/date-orders.ts';
import { findSecondHeader } from '../tables/find-header.ts';
import { type FileTable, readTable } from '../tables/read-table.ts';
import { excerpt, type Row, unreadable } from '../tables/table.ts';
import { type ClientRow, skippedRow } from './client-row.ts';
import {
  type ClientColumn,
  isSensitive,
  matchClientColumns,
  scoreClientHeader,
} from './column-names.ts';
import { columnWarnings } from './column-warnings.ts';
import { withPhonesByLabel } from './google-phones.ts';
import { mergeRepeats } from './merge-repeats.ts';
import { type Layout, readClient } from './read-client.ts';
import type { ReadSettings } from './read-settings.ts';
import { readVcards } from './read-vcards.ts';

export interface FileSummary extends Omit<ClientsPreview, 'obstacle' | 'outcome'> {
  rows: number;
  columnsLeftOut: string[];
  /** The preview shows it beside the columns; an import is refused with it. */
  obstacle: ErrorBody | null;
}

const SAMPLE_SIZE = 10;
const DATE_FIELD = /^(dateOfBirth|dateOfDeath|deceased)$|Consent(Date)?$/;
const NAME_FIELDS: (ClientField | null)[] = ['firstName', 'lastName', 'fullName'];
/** What a report prints below its table. */
const FOOTER =
  /^((grand )?totals?|count|page \d|end of report|(generated|exported|printed) (on|at|by))\b|^\d+ (rows|records|clients|patients)\b/i;

/** From a file's bytes to client details and problems, row by row. Touches nothing else. */
export async function readClients(
  bytes: Buffer,
  settings: ReadSettings,
): Promise<{ summary: FileSummary; rows: ClientRow[] }> {
  const { today, country, ownFields = [] } = settings;
  const kind = { score: scoreClientHeader, readOwnFormat: readVcards };
  const table = withPhonesByLabel(await readTable(bytes, kind, settings));
  const columns = matchClientColumns(table, settings.mapping, ownFields);
  const ownDates = ownFields.flatMap(({ id, kind }) => (kind === 'DATE' ? `own:${id}` : []));
  const dateColumns = columns.filter(
    ({ field }) => DATE_FIELD.test(`${field}`) || ownDates.includes(`${field}`),
  );
  const dates = chooseDateOrders(table, dateColumns, settings.dateOrder);

  const obstacle = findObstacle(table, columns, settings.dateOrder ? null : dates.ambiguous);
  const rows = obstacle
    ? []
    : readRows(table, columns, {
        columns: columnsByField(columns),
        width: columns.length,
        dateOrders: dates.byColumn,
        today,
        ownFields: ownFields.filter(({ id }) => columns.some(({ field }) => field === `own:${id}`)),
        country: country && isSupportedCountry(country) ? country : undefined,
      });

  const { format, sheets, sheet, headerRow } = table;
  const leftOut = columns.filter(({ field, examples }) => !field && examples.length > 0);
  const summary: FileSummary = {
    format,
    sheets,
    sheet,
    headerRow,
    columns: columns.map((column) => ({ ...column, sensitive: isSensitive(column.name) })),
    columnsLeftOut: leftOut.map(({ name }) => name),
    ambiguousDate: dates.ambiguous,
    obstacle: obstacle?.body ?? null,
    rows: rows.length,
    sample: rows
      .filter(({ details }) => details)
      .slice(0, SAMPLE_SIZE)
      .map(({ line, details }) => ({ ...details, row: line })),
  };
  return { summary, rows };
}

function findObstacle(
  table: FileTable,
  columns: ClientColumn[],
  ambiguous: ClientsPreview['ambiguousDate'],
): { body: ErrorBody } | undefined {
  if (table.rows.length === 0) return unreadable('The file has no rows below its column names.');
  if (!columns.some(({ field }) => NAME_FIELDS.includes(field))) {
    const names = excerpt(table.columns.join(', '), 200);
    const message = `No column is matched to a name. Choose it among: ${names}.`;
    return badInput('mapping', message, 'NO_NAME_COLUMN');
  }
  const secondHeader = findSecondHeader(table);
  if (secondHeader) {
    return unreadable(
      `Row ${secondHeader.line} starts another table, with other columns. Import each as a file of its own.`,
    );
  }
  if (!ambiguous) return undefined;
  const message =
    `The column “${ambiguous.column}” has dates such as ${ambiguous.example}, which could have ` +
    'the day or the month first. Say which with dateOrder: DMY or MDY.';
  return badInput('dateOrder', message, 'AMBIGUOUS_DATES');
}

function columnsByField(columns: ClientColumn[]): Layout['columns'] {
  const byField: Layout['columns'] = new Map();
  for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
    if (!column.field) continue;
    byField.set(column.field, [...(byField.get(column.field) ?? []), column]);
  }
  return byField;
}

function readRows(table: FileTable, columns: ClientColumn[], layout: Layout): ClientRow[] {
  const written = table.rows;
  const isFooter = ({ cells }: Row, index: number): boolean => {
    const filled = index >= written.length - 3 ? cells.filter(Boolean) : [];
    return filled.length <= 2 && FOOTER.test(filled[0] ?? '');
  };
  const rows = written.map((row, index) =>
    isFooter(row, index)
      ? skippedRow(row.line, 'This looks like a report’s last line, not a client.')
      : readClient(row, layout),
  );
  for (const { line, message } of columnWarnings(table, columns, layout.country)) {
    rows.find((row) => row.line === line)?.problems.push(message);
  }
  const above = table.linesAbove.map((line) =>
    skippedRow(line, `The row is above the column names, which are in row ${table.headerRow}.`),
  );
  return [...above, ...mergeRepeats(rows)];
}
