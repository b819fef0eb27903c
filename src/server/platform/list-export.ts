import { Readable } from 'node:stream';
import { sql, type Expression } from 'kysely';
import type * as z from 'zod';
import type { Endpoint } from '../../shared/contract/endpoint.ts';
import type { ListQuery, Page } from '../../shared/contract/fields.ts';
import { exportOf } from '../../shared/contract/list-export.ts';
import { tooLarge } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { dateInZone } from '../../shared/time.ts';
import type { Context } from './context.ts';
import type { Download } from './http/download.ts';
import type { Route, Scope } from './http/route.ts';
import { tableDownload, type Table, type TableColumn } from './table-download.ts';

export type Sheet<Row> = Pick<Table<Row>, 'name' | 'format' | 'columns'>;
export type Columns<Row> = (timeZone: string) => TableColumn<Row>[];

/** A list that grows with the years, and so is too long to read at once. */
export interface LongList<Row> {
  /** A query of its ids, in order. */
  ids: (ctx: Context) => Expression<unknown> | Promise<Expression<unknown>>;
  read: (ctx: Context, ids: string[]) => Promise<Row[]>;
  mostRows?: number;
}

const BATCH = 1000;
/** Few enough that the embedded database is soon free for others. */
const READ_AT_ONCE = 250;
const ID_LENGTH = 36;

/** The export of a short list's endpoint, from that list's own verb, and so with its filters and rules. */
export function exportRoute<I extends z.ZodObject, Row>(
  list: Endpoint<I>,
  readList: (ctx: Context, input: NoInfer<z.output<I>>) => Promise<Page<Row>>,
  columns: NoInfer<Columns<Row>>,
): Route {
  const verb = (scope: Scope, input: z.output<I> & Pick<Sheet<Row>, 'format'>): Promise<Download> =>
    exportList(
      scope,
      { name: list.path, format: input.format, columns: columns(scope.clinic.timeZone) },
      async (ctx, window) => (await readList(ctx, { ...input, ...window })).items,
    );
  return { kind: 'long', endpoint: exportOf(list), verb };
}

/** The rows come from one query, so that they add up even while colleagues are at work. */
export async function exportList<Row>(
  scope: Scope,
  sheet: Sheet<Row>,
  read: (ctx: Context, window: Pick<ListQuery, 'page' | 'pageSize'>) => Promise<Row[]>,
): Promise<Download> {
  const rows = await scope.transaction(async (ctx) => {
    const rows = await read(ctx, { page: 1, pageSize: LIMITS.exportRows + 1 });
    assertExportable(rows.length, LIMITS.exportRows);
    await ctx.audit('list.exported', null, { list: sheet.name, count: rows.length });
    return rows;
  });
  return sheetDownload(scope, sheet, Readable.from(inSlices(rows)));
}

/** As `exportRoute`, for a long list. */
export function longExportRoute<I extends z.ZodObject, Row extends { id: string }>(
  list: Endpoint<I>,
  listFor: (input: NoInfer<z.output<I>>) => LongList<Row>,
  columns: Columns<Row>,
): Route {
  const verb = (scope: Scope, input: z.output<I> & Pick<Sheet<Row>, 'format'>): Promise<Download> =>
    exportLongList(
      scope,
      { name: list.path, format: input.format, columns: columns(scope.clinic.timeZone) },
      listFor(input),
    );
  return { kind: 'long', endpoint: exportOf(list), verb };
}

/** The ids are found first, so that no row is missed or repeated while colleagues are at work. */
export async function exportLongList<Row extends { id: string }>(
  scope: Scope,
  sheet: Sheet<Row>,
  { ids, read, mostRows = LIMITS.exportRows }: LongList<Row>,
): Promise<Download> {
  // One text takes far less memory than a row for each id.
  const joined = await scope.transaction(async (ctx) => {
    const { rows } = await sql<{ joined: string }>`
      select array_to_string(array(${await ids(ctx)} limit ${mostRows + 1}), '') as joined
    `.execute(ctx.db);
    const count = rows[0]!.joined.length / ID_LENGTH;
    assertExportable(count, mostRows);
    await ctx.audit('list.exported', null, { list: sheet.name, count });
    return rows[0]!.joined;
  });
  async function* batches(): AsyncGenerator<Row[]> {
    const step = READ_AT_ONCE * ID_LENGTH;
    for (let at = 0; at < joined.length; at += step) {
      const some = joined.slice(at, at + step).match(new RegExp(`.{${ID_LENGTH}}`, 'g'))!;
      const rows = await scope.transaction((ctx) => read(ctx, some));
      const byId = new Map(rows.map((row) => [row.id, row]));
      yield some.flatMap((id) => byId.get(id) ?? []);
    }
  }
  return sheetDownload(scope, sheet, batches());
}

export function sheetDownload<Row>(
  { clinic, clock }: Scope,
  sheet: Sheet<Row>,
  batches: AsyncIterable<Row[]>,
): Download {
  const name = `${sheet.name}-${dateInZone(clock(), clinic.timeZone)}`;
  return tableDownload({ ...sheet, name, currency: clinic.currency, batches });
}

export function assertExportable(rows: number, limit: number): void {
  if (rows <= limit) return;
  throw tooLarge(`This export holds ${limit.toLocaleString('en')} rows at most. Narrow the list.`);
}

export function* inSlices<Item>(items: Item[], size = BATCH): Generator<Item[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

const wallClocks = new Map<string, Intl.DateTimeFormat>();

/** An instant as a cell of the kind `time`. Sweden spells it so, and Temporal takes far longer. */
export function clinicTime(instant: string | null | undefined, timeZone: string): string | null {
  if (!instant) return null;
  const wallClock =
    wallClocks.get(timeZone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'short' });
  wallClocks.set(timeZone, wallClock);
  return wallClock.format(Date.parse(instant));
}

export const yesOrNo = (isSo: boolean): string => (isSo ? 'yes' : 'no');
