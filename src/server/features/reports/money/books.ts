// What the money reports read of the books.
import { sql } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import { isBetween, seesInvoice, seesPayment } from '../../billing/index.ts';
import type { ColumnDefinition, Question, Sql } from '../definition.ts';
import { nameIn } from '../parts.ts';

export const PAYER: ColumnDefinition = {
  label: 'Payer',
  kind: 'text',
  value: nameIn('payers', 'r.payer_id'),
  links: { payer: 'payer_id' },
};

export const INVOICE: ColumnDefinition = {
  label: 'Invoice',
  kind: 'text',
  value: `coalesce(number, 'Opening balance')`,
  links: { invoice: 'invoice_id' },
};

/** The `from` and `where` of the lines `l` of the invoices and credit notes `i` in the range. */
export function issuedLines(ctx: Context, question: Question): Sql {
  return sql`
    invoices i join invoice_lines l on l.invoice_id = i.id
    where i.status = 'ISSUED' and not i.opening and ${isBetween('i.date', question)} and ${seesInvoice(ctx)}`;
}

/** On `allocations a`: the refund or reversal, made in the same moment, that took this money off. */
export function undoing(column: 'id' | 'date'): Sql {
  return sql`case when a.amount < 0 then (
    select ${sql.ref(`undo.${column}`)} from payments undo
    where undo.original_id = a.payment_id and undo.created_at = a.created_at
    order by undo.number limit 1) end`;
}

/** The payments, refunds and reversals in the range. */
function wholePayments(ctx: Context, question: Question): Sql {
  return sql`
    select * from payments p
    where not p.opening and ${isBetween('p.date', question)} and ${seesPayment(ctx)}`;
}

/**
 * The payments in the range as `p.*, part, line_id`. Split, each is shared among the lines of the
 * invoices that it went to, by their amounts, and what went to none is a part without a line.
 */
export function paymentParts(ctx: Context, question: Question, isSplit: boolean): Sql {
  const payments = wholePayments(ctx, question);
  if (!isSplit) return sql`select *, amount as part, null::uuid as line_id from (${payments}) p`;
  // Rounding the running sum, and not each part, makes the parts add up.
  return sql`
    with paid as (${payments}),
    put as (
      select p.id, a.invoice_id, sum(a.amount) as amount
      from paid p join allocations a on a.payment_id = coalesce(p.original_id, p.id)
      where p.id = coalesce(${undoing('id')}, a.payment_id)
      group by p.id, a.invoice_id having sum(a.amount) <> 0),
    shared as (
      select id, line_id, (round(amount * so_far / total) - round(amount * (so_far - gross) / total))::bigint as part
      from (
        select put.id, put.amount, l.id as line_id, l.net + l.tax as gross,
          sum(l.net + l.tax) over (lines order by l.position) as so_far,
          sum(l.net + l.tax) over lines as total
        from put join invoice_lines l on l.invoice_id = put.invoice_id
        window lines as (partition by put.id, put.invoice_id)) lines),
    parts as (
      select * from shared
      union all
      select id, null, sum(amount)::bigint
      from (select id, amount from paid union all select id, -amount from put) rest group by id)
    select p.*, part, line_id from parts join paid p using (id) where part <> 0`;
}
