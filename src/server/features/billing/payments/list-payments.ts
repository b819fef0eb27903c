import { sql } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/payments.ts';
import type * as cashUp from '../../../../shared/contract/payments.ts';
import { either } from '../../../platform/database/either.ts';
import { containing, isUpdatedSince } from '../../../platform/database/queries.ts';
import {
  allOf,
  isBetween,
  isOneOf,
  type Condition,
} from '../../../platform/database/conditions.ts';
import { rowOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { seesPaymentOfMany } from '../books/sight.ts';
import { pageWindow, peopleFoundBy } from '../books/sql.ts';
import { concernsRefund, paymentNumber, paymentState, selectPayments } from './select-payments.ts';

type List = Output<typeof cashUp.listPayments>;

/** A refund or reversal matches whatever its payment does. */
function wentTo(invoice: Condition): Condition {
  return sql`${either('p.original_id', 'p.id')} in (
    select a.payment_id from allocations a join invoices i on i.id = a.invoice_id where ${invoice})`;
}

export function matchingPayments(filter: contract.PaymentFilter): Condition {
  const { search, clientId, payerId, practitionerId, invoiceId } = filter;
  return allOf(
    isBetween('p.date', filter),
    isUpdatedSince('p', filter.updatedSince),
    isOneOf(paymentState, filter.state),
    // Implied by the state, but in terms that an index can serve.
    filter.state?.join() === 'CREDIT' && sql`p.credit > 0`,
    isOneOf(sql`p.method`, filter.method),
    clientId &&
      sql`(p.client_id = ${clientId} or p.payer_id = ${clientId} or ${wentTo(sql`i.client_id = ${clientId}`)})`,
    payerId && sql`p.payer_id = ${payerId}`,
    invoiceId && wentTo(sql`i.id = ${invoiceId}`),
    practitionerId &&
      wentTo(
        sql`exists (select from invoice_lines where invoice_id = i.id and practitioner_id = ${practitionerId})`,
      ),
    search &&
      sql`(concat_ws(' ', ${paymentNumber}, p.reference) ilike ${containing(search)}
        or p.client_id in ${peopleFoundBy(search)} or p.payer_id in ${peopleFoundBy(search)}
        or ${wentTo(sql`i.number ilike ${containing(search)}`)})`,
  );
}

export function sumPayments(
  ctx: BillingContext,
  where: Condition,
): Promise<List['totals'] & { count: number }> {
  const isMoney = sql`p.method <> 'VOUCHER' and not p.opening`;
  return rowOf(
    ctx,
    sql`
      select count(*), coalesce(sum(credit), 0) as credit,
        coalesce(sum(amount) filter (where ${isMoney} and not ${concernsRefund}), 0) as taken,
        coalesce(-sum(amount) filter (where ${isMoney} and ${concernsRefund}), 0) as refunded,
        coalesce(sum(amount) filter (where ${isMoney}), 0) as received,
        coalesce(sum(amount) filter (where p.method = 'VOUCHER'), 0) as by_voucher
      from payments p where ${where} and ${seesPaymentOfMany(ctx)}`,
  );
}

export async function listPayments(
  ctx: BillingContext,
  input: Input<typeof cashUp.listPayments>,
): Promise<List> {
  const where = matchingPayments(input);
  const items = await selectPayments(ctx, where, pageWindow(input));
  const { count, ...totals } = await sumPayments(ctx, where);
  return { items, total: count, totals };
}
