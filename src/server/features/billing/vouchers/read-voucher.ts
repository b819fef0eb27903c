import { sql } from 'kysely';
import type { Voucher } from '../../../../shared/contract/vouchers.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { seesTakingsOf } from '../books/sight.ts';
import { member, person } from '../books/sql.ts';
import { findVoucher, hasExpired } from './select-vouchers.ts';

type Entry = Omit<Voucher['history'][number], 'balance'> & { practitionerId: string | null };

export async function readVoucher(
  ctx: BillingContext,
  by: { id: string } | { code: string },
): Promise<Voucher> {
  const voucher = await findVoucher(ctx, by);
  const entries = await rowsOf<Entry>(
    ctx,
    sql`
      select e.id, e.event, e.date, e.amount, e.appointment_id, e.invoice_id, e.note, i.practitioner_id,
        ${person('e.client_id')} as client, ${member('e.created_by')} ->> 'name' as by
      from voucher_entries e left join invoices i on i.id = e.invoice_id
      where e.voucher_id = ${voucher.id}
      union all
      select null, 'EXPIRED', v.expires_on + 1, -v.balance, null, null, null, null, null, null
      from vouchers v where v.id = ${voucher.id} and v.balance > 0 and ${hasExpired(ctx)}
      order by id`,
  );
  let balance = 0;
  const history = entries.map(({ invoiceId, practitionerId, ...entry }) => ({
    ...entry,
    invoiceId: seesTakingsOf(ctx, practitionerId) ? invoiceId : null,
    balance: (balance += entry.amount),
  }));
  return {
    ...voucher,
    history,
    invoiceId: history.find(({ event }) => event === 'SOLD')?.invoiceId ?? null,
  };
}
