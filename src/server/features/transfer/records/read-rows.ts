import { fullName } from '../../../../shared/names.ts';
import { dateWarnings } from '../clients/column-warnings.ts';
import type { FileTable } from '../tables/read-table.ts';
import { excerpt, type Row } from '../tables/table.ts';
import { Cells, type Layout } from './cells.ts';
import type { KnownClient } from './client-index.ts';
import {
  type Content,
  contentFingerprint,
  keyOf,
  keyOfOldId,
  type RecordRow,
  RowFault,
  rowOrFault,
} from './record-row.ts';
import type { RowKind } from './row-kind.ts';
import type { Surroundings } from './surroundings.ts';

/** A row with the client whom it is for, as long as the preview may want their name. */
export type ReadRow<Said extends Content = Content> = RecordRow<Said> & { client?: KnownClient };

const TOTAL = /^(sub|grand)?[ -]?totals?:?$/i;
const SAMPLE_SIZE = 10;

export function readRows(
  table: FileTable,
  kind: RowKind<string, Content>,
  layout: Layout<string>,
): ReadRow[] {
  const distinct = distinctKeys(kind.hasTwins);
  function read(row: Row): ReadRow {
    if (TOTAL.test(row.cells.find(Boolean) ?? '')) throw new RowFault('This is a row of totals.');
    if (table.format === 'text' && row.cells.slice(table.columns.length).some(Boolean)) {
      throw new RowFault(
        'The row has more cells than there are columns. A cell that holds the separator has to be in quotes.',
      );
    }
    const cells = new Cells(row, layout);
    const { client, identity, content } = kind.read(cells);
    const [oldId] = cells.ids('oldId');
    const { kind: name } = layout.settings;
    const key = oldId ? keyOfOldId(name, oldId) : keyOf(name, identity);
    const record = distinct(row.line, { key, clientId: client?.id ?? null, content }, !!oldId);
    return { line: row.line, problems: cells.problems, record, client };
  }

  const rows = table.rows.map((row) => rowOrFault(row.line, () => read(row)));
  for (const column of kind.dates.flatMap((field) => layout.columns.get(field) ?? [])) {
    for (const { line, message } of dateWarnings(table, column))
      rows.find((row) => row.line === line)?.problems.push(message);
  }
  const above = table.linesAbove.map((line) => ({
    line,
    problems: [`The row is above the column names, which are in row ${table.headerRow}.`],
  }));
  return [...above, ...rows];
}

type Keyed = NonNullable<RecordRow['record']>;

/** Skips a row that repeats another, and numbers the keys of rows that only resemble one. */
function distinctKeys(hasTwins = false): (line: number, record: Keyed, byId: boolean) => Keyed {
  const seen = new Map<string, { line: number; record: Keyed; count: number }>();
  return (line, record, byId) => {
    const first = seen.get(record.key);
    if (!first) {
      seen.set(record.key, { line, record, count: 1 });
      return record;
    }
    // The attendees of a class may share its id.
    if (first.record.clientId === record.clientId) {
      if (byId) throw new RowFault(`Row ${first.line} has the same id.`);
      const isAlike =
        contentFingerprint(first.record.content) === contentFingerprint(record.content);
      if (isAlike && !hasTwins) throw new RowFault(`This repeats row ${first.line}.`);
    }
    first.count += 1;
    return { ...record, key: `${record.key}#${first.count}` };
  };
}

/** The first records, in words. */
export function sampleOf<Said extends Content>(
  rows: ReadRow<Said>[],
  { describe }: { describe: RowKind<string, Said>['describe'] },
  around: Surroundings,
): { row: number; cells: Record<string, string> }[] {
  const shown = rows.filter(({ record }) => record?.content).slice(0, SAMPLE_SIZE);
  return shown.map(({ line, record, client }) => {
    const cells = {
      Client: client && fullName(client),
      ...describe(record!.content!, around.format, around),
    };
    const words = Object.entries(cells).map(([title, text]) => [title, excerpt(text ?? '', 120)]);
    return { row: line, cells: Object.fromEntries(words) as Record<string, string> };
  });
}
