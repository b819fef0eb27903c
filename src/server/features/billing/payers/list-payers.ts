import { sql } from 'kysely';
import type * as contract from '../../../../shared/contract/payers.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { Context } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import { allOf } from '../../../platform/database/conditions.ts';
import { rowOf, rowsOf } from '../../../platform/database/rows.ts';
import { pageWindow, peopleFoundBy } from '../books/sql.ts';
import { balanceSums, openItems } from './balances.ts';

export async function listPayers(
  ctx: Context,
  input: Input<typeof contract.listPayers>,
): Promise<Output<typeof contract.listPayers>> {
  const { search, kind } = input;
  // Without a search, only those who owe or are owed are listed.
  const tables = search
    ? sql`payers left join ${openItems(ctx)} items on items.payer_id = payers.id`
    : sql`${openItems(ctx)} items, ${forEach(sql`select * from payers where id = items.payer_id`)} payers`;
  const matching = sql`
    from ${tables}
    where ${allOf(
      search && sql`payers.id in ${peopleFoundBy(search)}`,
      kind && sql`kind = ${kind}`,
    )}`;
  const items = await rowsOf<contract.PayerBalance>(
    ctx,
    sql`select id, kind, name, ${balanceSums} ${matching}
      group by id, kind, name order by balance desc, name, id ${pageWindow(input)}`,
  );
  const { total, ...totals } = await rowOf<contract.Balance & { total: number }>(
    ctx,
    sql`select count(distinct id) as total, ${balanceSums} ${matching}`,
  );
  return { items, total, totals };
}
