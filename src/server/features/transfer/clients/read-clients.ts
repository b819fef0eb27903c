import { isSupportedCountry } from 'libphonenumber-js';
import type { ClientField } from '../../../../shared/contract/client-columns.ts';
import type { ClientsPreview } from '../../../../shared/contract/import-results.ts';
import type { Summary } from '../importer.ts';
import { chooseDateOrders } from '../tables/date-orders.ts';
import { columnsByField } from '../tables/match-columns.ts';
import { findObstacle } from '../tables/obstacles.ts';
import { type FileTable, readTable } from '../tables/read-table.ts';
import { type ClientRow, skippedRow } from './client-row.ts';
import {
  type ClientColumn,
  isSensitive,
  matchClientColumns,
  scoreClientHeader,
} from './column-names.ts';
import { columnWarnings } from './column-warnings.ts';
import { withPhonesByLabel } from './google-phones.ts';
import { readAmongHeadings } from './heading-rows.ts';
import { mergeRepeats } from './merge-repeats.ts';
import { type Layout, readClient } from './read-client.ts';
import type { ReadSettings } from './read-settings.ts';
import { readVcards } from './read-vcards.ts';

export type FileSummary = Summary<ClientsPreview>;

const SAMPLE_SIZE = 10;
const DATE_FIELD = /^(dateOfBirth|dateOfDeath|deceased)$|Consent(Date)?$/;
const NAME_FIELDS: (ClientField | null)[] = ['firstName', 'lastName', 'fullName'];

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

  const hasName = columns.some(({ field }) => NAME_FIELDS.includes(field));
  const obstacle = findObstacle(table, {
    missing: hasName ? undefined : { what: 'a name', code: 'NO_NAME_COLUMN' },
    date: settings.dateOrder ? null : dates.ambiguous,
  });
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

function readRows(table: FileTable, columns: ClientColumn[], layout: Layout): ClientRow[] {
  const nameColumns = columns.filter(({ field }) => NAME_FIELDS.includes(field));
  const rows = readAmongHeadings(table, nameColumns, (row) => readClient(row, layout));
  for (const { line, message } of columnWarnings(table, columns, layout.country)) {
    rows.find((row) => row.line === line)?.problems.push(message);
  }
  const above = table.linesAbove.map((line) =>
    skippedRow(line, `The row is above the column names, which are in row ${table.headerRow}.`),
  );
  return [...above, ...mergeRepeats(rows)];
}
