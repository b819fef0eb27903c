import { sql } from 'kysely';
import type { ClientAccount } from '../../../../shared/contract/payers.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { seesInvoice } from '../books/sight.ts';
import { sumUninvoiced } from '../invoices/list-uninvoiced.ts';
import { findPayer } from './find-payer.ts';
import { readPayer } from './read-payer.ts';

export async function readClientAccount(
  ctx: Context,
  { id }: { id: string },
): Promise<ClientAccount> {
  const billedTo = await findPayer(ctx, { clientId: id });
  const { owed, overdue, credit, balance } = await readPayer(ctx, { id });
  const owedByOthers = await rowsOf<ClientAccount['owedByOthers'][number]>(
    ctx,
    sql`
      select payers.id, payers.kind, payers.name, debts.owed
      from (
        select payer_id, sum(balance) as owed from invoices i
        where client_id = ${id} and payer_id <> ${id} and status = 'ISSUED' and balance > 0 and ${seesInvoice(ctx)}
        group by payer_id
      ) debts join payers on payers.id = debts.payer_id
      order by payers.name`,
  );
  const uninvoiced = await sumUninvoiced(ctx, { clientId: id });
  return { owed, overdue, credit, balance, billedTo, owedByOthers, uninvoiced };
}
