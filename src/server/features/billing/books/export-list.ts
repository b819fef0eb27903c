import { Readable } from 'node:stream';
import { BILLING_LIMITS } from '../../../../shared/contract/billing.ts';
import type { ListQuery } from '../../../../shared/contract/fields.ts';
import { tooLarge } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { tableDownload, type Table } from '../../../platform/table-download.ts';
import { todayOf } from './open-books.ts';

/** The rows come from one query, so that they add up even while colleagues take payments. */
export async function exportList<Row>(
  scope: Scope,
  { name, format, columns }: Pick<Table<Row>, 'name' | 'format' | 'columns'>,
  read: (ctx: Context, window: Pick<ListQuery, 'page' | 'pageSize'>) => Promise<Row[]>,
): Promise<Download> {
  const { exportRows } = BILLING_LIMITS;
  const { rows, today } = await scope.transaction(async (ctx) => {
    const rows = await read(ctx, { page: 1, pageSize: exportRows + 1 });
    if (rows.length > exportRows) {
      throw tooLarge(
        `An export holds ${exportRows.toLocaleString('en')} rows at most. Choose fewer dates.`,
      );
    }
    await ctx.audit('billing.exported', null, { list: name, count: rows.length });
    return { rows, today: todayOf(ctx) };
  });
  const { currency } = scope.clinic;
  return tableDownload({
    name: `${name}-${today}`,
    format,
    currency,
    columns,
    batches: Readable.from([rows]),
  });
}
