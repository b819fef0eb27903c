import type { RecordsPreview } from '../../../../shared/contract/import-results.ts';
import { RECORD_FIELDS } from '../../../../shared/import-kinds.ts';
import type { Summary } from '../importer.ts';
import { amountReader, chooseDecimalMark } from '../tables/amounts.ts';
import { chooseDateOrders } from '../tables/date-orders.ts';
import {
  type Column,
  type ColumnMatcher,
  columnMatcher,
  columnsByField,
} from '../tables/match-columns.ts';
import { findObstacle } from '../tables/obstacles.ts';
import { readTable } from '../tables/read-table.ts';
import { type Table, unreadable } from '../tables/table.ts';
import { splitMoment } from '../tables/times.ts';
import type { ClientIndex } from './client-index.ts';
import { type ReadRow, readRows, sampleOf } from './read-rows.ts';
import type { Content } from './record-row.ts';
import type { RecordSettings } from './record-settings.ts';
import type { RowKind } from './row-kind.ts';
import { surroundingsOf } from './surroundings.ts';

export interface ReadRecords {
  summary: Summary<RecordsPreview>;
  rows: ReadRow[];
}

/** The parts of a summary that only some files fill. */
export const BLANK_SUMMARY = {
  ...{ sheets: [], sheet: null, headerRow: 0, columns: [], columnsLeftOut: [] },
  ...{ ambiguousDate: null, ambiguousAmount: null, obstacle: null },
  ...{ practitioners: [], services: [], until: null, freeEvents: 0 },
};

/** From a table's bytes to records and problems, row by row. Touches nothing else. */
export async function readRecords(
  bytes: Buffer,
  kind: RowKind<string, Content>,
  settings: RecordSettings,
  clients: ClientIndex,
): Promise<ReadRecords> {
  const matcher = matcherFor(kind, settings);
  const table = await readTable(bytes, { ...matcher, readOwnFormat: refuseOthers }, settings);
  const columns = matcher.match(table, settings.mapping);
  const among = (fields: string[]): Column<string>[] =>
    columns.filter(({ field }) => fields.includes(field ?? ''));

  const dateColumns = among([...kind.dates, 'clientBorn']);
  const dates = chooseDateOrders(table, dateColumns, settings.dateOrder);
  const amounts = chooseDecimalMark(table, among(kind.amounts));
  const missing = kind.needs.find(({ fields }) => among(fields).length === 0);
  const obstacle = findObstacle(table, {
    missing: missing && { what: missing.what, code: 'COLUMN_MISSING' },
    date: settings.dateOrder ? null : dates.ambiguous,
    amount: settings.decimalMark ? null : amounts.ambiguous,
  });

  const around = surroundingsOf(settings, clients, among(['practitioner']).length > 0);
  const rows = obstacle
    ? []
    : readRows(table, kind, {
        ...around,
        columns: columnsByField(columns),
        dateOrders: dates.byColumn,
        decimalMark: settings.decimalMark ?? amounts.mark,
        readAmount: amountReader(settings.currency, settings.locale),
        has24HourClock: has24HourClock(table, among(['date', 'start', 'end'])),
      });

  const { format, sheets, sheet, headerRow } = table;
  const leftOut = columns.filter(({ field, examples }) => !field && examples.length > 0);
  const summary = {
    ...BLANK_SUMMARY,
    ...{ format, sheets, sheet, headerRow, rows: rows.length },
    columns: columns.map((column) => ({ ...column, sensitive: false })),
    columnsLeftOut: leftOut.map(({ name }) => name),
    ambiguousDate: dates.ambiguous,
    ambiguousAmount: amounts.ambiguous,
    obstacle: obstacle?.body ?? null,
    practitioners: around.practitioners.list(),
    services: around.services.list(),
    sample: sampleOf(rows, kind, around),
  };
  return { summary, rows };
}

function matcherFor(
  kind: RowKind<string, Content>,
  settings: RecordSettings,
): ColumnMatcher<string> {
  const ownNames: Record<string, string> = RECORD_FIELDS[settings.kind];
  const names = Object.entries(kind.names).map(([field, others]) => [
    field,
    `${ownNames[field]}, ${others}`,
  ]);
  const manyColumns = ['clientOldId', ...(kind.manyColumns ?? [])];
  return columnMatcher(
    { names: Object.fromEntries(names) as Record<string, string>, manyColumns },
    kind.filler,
  );
}

function refuseOthers(text: string): undefined {
  const format = /^\s*BEGIN:(VCARD|VCALENDAR)/i.exec(text.slice(0, 1000))?.[1]?.toUpperCase();
  if (format === 'VCARD') throw unreadable('This is an address book. Import it as clients.');
  if (format) throw unreadable('This is a calendar. Import it as appointments.');
}

function has24HourClock({ rows }: Table, columns: Column<string>[]): boolean {
  return columns.some(({ index }) =>
    rows.some(({ cells }) => /^(1[3-9]|2[0-3])[:.h]/.test(splitMoment(cells[index] ?? '').time)),
  );
}
