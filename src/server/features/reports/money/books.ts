// What the money reports read of the books.
import { sql } from 'kysely';
import type { Context } from '../../../platform/context.ts';
import { forEach } from '../../../platform/database/for-each.ts';
import { isBetween } from '../../../platform/database/conditions.ts';
import { seesInvoice } from '../../billing/index.ts';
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
  value: 'number',
  links: { invoice: 'invoice_id' },
};

/** The `from` and `where` of the lines `l` of the invoices and credit notes `i` in the range. */
export function issuedLines(ctx: Context, question: Question): Sql {
  return sql`
    invoices i, ${forEach(sql`select * from invoice_lines where invoice_id = i.id`)} l
    where i.status = 'ISSUED' and not i.opening and ${isBetween('i.date', question)} and ${seesInvoice(ctx)}`;
}

/** On `allocations a`: the refund or reversal, made in the same moment, that took this money off. */
export function undoing(column: 'id' | 'date'): Sql {
  return sql`case when a.amount < 0 then (
    select ${sql.ref(`undo.${column}`)} from payments undo
    where undo.original_id = a.payment_id and undo.created_at = a.created_at
    order by undo.number limit 1) end`;
}

/** On `invoice_lines l`: the key of what it sold. */
export const lineItem = sql`coalesce(l.service_id::text, l.product_id::text,
  case when l.voucher_id is null then 'OTHER' else 'VOUCHERS' end)`;
