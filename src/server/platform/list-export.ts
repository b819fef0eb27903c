import { Readable } from 'node:stream';
import type * as z from 'zod';
import type { Endpoint } from '../../shared/contract/endpoint.ts';
import type { ListQuery, Page } from '../../shared/contract/fields.ts';
import { exportOf } from '../../shared/contract/list-export.ts';
import { tooLarge } from '../../shared/errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import { dateInZone, inZone } from '../../shared/time.ts';
import type { Context } from './context.ts';
import type { Download } from './http/download.ts';
import type { Route, Scope } from './http/route.ts';
import { tableDownload, type Table, type TableColumn } from './table-download.ts';

export type Sheet<Row> = Pick<Table<Row>, 'name' | 'format' | 'columns'>;
export type Columns<Row> = (timeZone: string) => TableColumn<Row>[];

const BATCH = 1000;

/** The export of a list endpoint, from that list's own verb, and so with its filters and rules. */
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

/** An instant as a cell of the kind `time`. */
export function clinicTime(instant: string | null | undefined, timeZone: string): string | null {
  if (!instant) return null;
  const wallClock = inZone(instant, timeZone).toPlainDateTime();
  return wallClock.toString({ smallestUnit: 'minute' }).replace('T', ' ');
}

export const yesOrNo = (isSo: boolean): string => (isSo ? 'yes' : 'no');
