import { sql, type RawBuilder } from 'kysely';
import type { PaymentSummary } from '../../../../shared/contract/payments.ts';
import { notFound } from '../../../../shared/errors.ts';
import { type Condition } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { seesPayment } from '../books/sight.ts';
import { member, person } from '../books/sql.ts';

// These four are on `payments p`.
export const paymentNumber = sql`'PAY-' || lpad(p.number::text, greatest(length(p.number::text), 4), '0')`;

const isReversed = sql`exists (select from payments where reverses_id = p.id)`;

export const paymentState = sql`case
  when p.kind = 'REVERSAL' then 'REVERSAL'
  when ${isReversed} then 'REVERSED'
  when p.kind = 'REFUND' then 'REFUND'
  when p.returned = p.amount then 'REFUNDED'
  when p.credit > 0 then 'CREDIT'
  when p.returned > 0 then 'PART_REFUNDED'
  else 'ALLOCATED' end`;

/** A reversal counts against what it reverses: a payment, or if it is positive a refund. */
export const concernsRefund = sql`(p.kind = 'REFUND' or p.kind = 'REVERSAL' and p.amount > 0)`;

const newestFirst = sql`order by p.date desc, p.number desc`;

export function selectPaymentIds(ctx: BillingContext, where: Condition): RawBuilder<unknown> {
  return sql`(select id from payments p where ${where} and ${seesPayment(ctx)} ${newestFirst})`;
}

/** The payments that the caller may see, newest first. */
export function selectPayments(
  ctx: BillingContext,
  where: Condition,
  window: RawBuilder<unknown> = sql``,
): Promise<PaymentSummary[]> {
  return rowsOf(
    ctx,
    sql`
      select p.id, ${paymentNumber} as number, p.kind, ${paymentState} as state, p.method, p.amount, p.date,
        p.created_at, p.client_id, p.reference, p.note, p.voucher_id, p.original_id, p.credit,
        p.credit + p.allocated as refundable,
        ${person('p.client_id')} as client, ${person('p.payer_id')} as payer, ${member('p.taken_by')} as taken_by,
        array(
          select json_build_object('invoiceId', i.id, 'number', i.number, 'date', i.date,
            'clientId', i.client_id,
            'clientName', i.client_name, 'amount', held.amount, 'balance', i.balance)
          from (
            select invoice_id, sum(amount) as amount, min(id) as first from allocations
            where payment_id = p.id group by invoice_id having sum(amount) > 0
          ) held join invoices i on i.id = held.invoice_id
          order by held.first
        ) as allocations
      from (select * from payments p where ${where} and ${seesPayment(ctx)} ${newestFirst} ${window}) p
      ${newestFirst}`,
  );
}

export async function findPayment(ctx: BillingContext, id: string): Promise<PaymentSummary> {
  const [payment] = await selectPayments(ctx, sql`p.id = ${id}`);
  if (!payment) throw notFound('payment');
  return payment;
}
