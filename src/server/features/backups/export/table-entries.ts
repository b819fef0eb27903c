import { Readable } from 'node:stream';
import { csvStream } from '../../../platform/csv.ts';
import type { ZipEntry } from '../../../platform/zip-stream.ts';
import { mayHoldFile, type Table } from '../catalogue.ts';
import { gunzippedLines, type Spool } from '../spool.ts';

type Cell = string | number | boolean | object | null;

/** Names are spelt as in the API. */
export function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The table as CSV and as JSON. A stored file's key becomes its path in the zip. */
export function* tableEntries(
  { name, columns }: Table,
  spool: Spool,
  paths: Map<string, string>,
): Generator<ZipEntry> {
  const headers = columns.map((column) => camelCase(column.name));
  const shown = (cell: Cell, index: number): Cell =>
    mayHoldFile(columns[index]!) ? (paths.get(cell as string) ?? cell) : cell;

  async function* batches(): AsyncGenerator<Cell[][]> {
    for await (const lines of gunzippedLines(spool.read(name)))
      yield lines.map((line) => (JSON.parse(line) as Cell[]).map(shown));
  }

  async function* json(): AsyncGenerator<string> {
    let separator = '\n';
    yield '[';
    for await (const rows of batches()) {
      const objects = rows.map((row) =>
        JSON.stringify(Object.fromEntries(headers.map((header, index) => [header, row[index]]))),
      );
      yield separator + objects.join(',\n');
      separator = ',\n';
    }
    yield '\n]\n';
  }

  const csvColumns = headers.map((header, index) => ({
    header,
    value: (row: Cell[]) => inCsv(row[index] ?? null),
  }));
  yield { path: `csv/${camelCase(name)}.csv`, content: csvStream(csvColumns, batches()) };
  yield {
    path: `json/${camelCase(name)}.json`,
    content: Readable.from(json(), { objectMode: false }),
  };
}

function inCsv(cell: Cell): string | number | null {
  if (cell === null || typeof cell === 'string' || typeof cell === 'number') return cell;
  return JSON.stringify(cell);
}
