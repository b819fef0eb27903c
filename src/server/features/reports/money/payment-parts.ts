import { sql } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import { either } from '../../../platform/database/either.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import { isBetween } from '../../../platform/database/conditions.ts';
import { seesPayment } from '../../billing/index.ts';
import type { Question, Sql } from '../definition.ts';
import { lineItem, undoing } from './books.ts';

// Carried through each step. Joining the steps' results is quadratic where statistics are stale.
const payment = sql`p.id, p.date, p.number, p.kind, p.method, p.client_id, p.amount`;
const noLine = sql`null::uuid as line_id, null as description, null::uuid as practitioner_id,
  null::uuid as service_id, 'CREDIT' as item`;

/**
 * The payments, refunds and reversals in the range. Split, each is shared among the lines of the
 * invoices that it went to, by their amounts, and what went to none is a `part` without a line.
 */
export function paymentParts(ctx: Context, question: Question, isSplit: boolean): Sql {
  const payments = sql`(
    select id, date, number, kind, method, coalesce(client_id, payer_client_id) as client_id, amount, original_id
    from payments p where not opening and ${isBetween('date', question)} and ${seesPayment(ctx)}) p`;
  if (!isSplit) return sql`select ${payment}, ${noLine}, amount as part from ${payments}`;
  // Rounding the running sum, and not each part, makes the parts add up.
  return sql`
    with put as (
      select ${payment}, a.invoice_id, coalesce(sum(a.amount), 0) as put
      from ${payments} left join ${forEach(sql`
        select * from allocations a
        where a.payment_id = ${either('p.original_id', 'p.id')} and p.id = coalesce(${undoing('id')}, a.payment_id)`)} a on true
      group by ${payment}, a.invoice_id)
    select * from (
      select ${payment}, line_id, description, practitioner_id, service_id, item,
        case when gross = total then put
          else round(put * so_far / total) - round(put * (so_far - gross) / total) end::bigint as part
      from (
        select p.*, l.id as line_id, l.description, l.practitioner_id, l.service_id, ${lineItem} as item,
          l.net + l.tax as gross, sum(l.net + l.tax) over (lines order by l.position) as so_far,
          sum(l.net + l.tax) over lines as total
        from put p, ${forEach(sql`select * from invoice_lines where invoice_id = p.invoice_id`)} l
        window lines as (partition by p.number, p.invoice_id)) p
      union all
      select ${payment}, ${noLine}, (amount - sum(put))::bigint from put p group by ${payment}
    ) parts where part <> 0`;
}
