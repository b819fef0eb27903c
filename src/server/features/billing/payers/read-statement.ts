import { sql } from 'kysely';
import type * as contract from '../../../../shared/contract/payers.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput, forbidden } from '../../../../shared/errors.ts';
import { sum } from '../../../../shared/pricing.ts';
import type { Context } from '../../../platform/context.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { todayOf } from '../books/open-books.ts';
import { narrowedTo } from '../books/sight.ts';
import { person } from '../books/sql.ts';
import { paymentNumber } from '../payments/select-payments.ts';
import { readPayer } from './read-payer.ts';

type Entry = Omit<contract.Statement['entries'][number], 'balance'>;

export async function readStatement(
  ctx: Context,
  { id, from, to = todayOf(ctx) }: Input<typeof contract.readStatement>,
): Promise<contract.Statement> {
  const payer = await readPayer(ctx, { id });
  if (narrowedTo(ctx)) {
    throw forbidden('A statement holds every practitioner’s invoices, and you see only your own.');
  }
  if (from && from > to) throw badInput('from', 'The first day is after the last.');

  const all = await rowsOf<Entry>(
    ctx,
    sql`
      select e.date, e.kind, e.invoice_id, e.payment_id, e.amount, p.method,
        coalesce(i.number, ${paymentNumber}) as number,
        coalesce(i.client_name, ${person('p.client_id')} ->> 'name') as client_name
      from account_entries e
      left join invoices i on i.id = e.invoice_id
      left join payments p on p.id = e.payment_id
      where e.payer_id = ${id} and e.date <= ${to}
      order by e.date, e.created_at, p.number nulls first, i.kind, i.sequence`,
  );
  const isEarlier = ({ date }: Entry): boolean => from !== undefined && date < from;
  const openingBalance = sum(all.filter(isEarlier).map(({ amount }) => amount));
  let balance = openingBalance;
  const entries = all
    .filter((entry) => !isEarlier(entry))
    .map((entry) => ({ ...entry, balance: (balance += entry.amount) }));
  return { payer, from: from ?? null, to, openingBalance, entries, closingBalance: balance };
}
