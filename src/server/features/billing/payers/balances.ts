import { sql, type RawBuilder } from 'kysely';
import { todayOf, type BillingContext } from '../books/open-books.ts';
import { seesInvoice, seesPayment } from '../books/sight.ts';

/** A table of the open items that the caller may see: `payer_id, owed, overdue, credit`. */
export function openItems(ctx: BillingContext): RawBuilder<unknown> {
  return sql`(
    select payer_id, balance as owed, case when due_date < ${todayOf(ctx)} then balance else 0 end as overdue,
      0::bigint as credit
    from invoices i where status = 'ISSUED' and balance > 0 and ${seesInvoice(ctx)}
    union all
    select payer_id, 0, 0, credit from payments p where credit > 0 and ${seesPayment(ctx)})`;
}

/** The columns of a `Balance`, summed over open items. */
export const balanceSums = sql`
  coalesce(sum(owed), 0) as owed, coalesce(sum(overdue), 0) as overdue,
  coalesce(sum(credit), 0) as credit, coalesce(sum(owed - credit), 0) as balance`;
