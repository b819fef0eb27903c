import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/payments.ts';
import type * as cashUp from '../../../../shared/contract/payments.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import {
  entryDate,
  inWords,
  openBooks,
  type BillingContext,
  type Books,
} from '../books/open-books.ts';
import { postAllocations, takeInOrder } from './allocate.ts';
import { payBack } from './pay-back.ts';
import { loadPayment } from './read-payment.ts';
import { totalOf } from './receive.ts';
import { findPayment } from './select-payments.ts';

/** Resolves to the refund. */
export async function refundPayment(
  ctx: BillingContext,
  { id, reason, ...input }: Input<typeof cashUp.refundPayment>,
): Promise<contract.Payment> {
  const books = await openBooks(ctx);
  const payment = await findPayment(ctx, id);
  const { amount = payment.refundable, method = payment.method } = input;
  if (amount === 0 || amount > payment.refundable) {
    throw conflict(
      'MORE_THAN_PAID',
      `${inWords(ctx, payment.refundable)} of this payment is left to refund.`,
    );
  }
  if ((method === 'VOUCHER') !== (payment.method === 'VOUCHER')) {
    throw badInput('method', 'What came from a voucher goes back on it, and nothing else does.');
  }
  const date = entryDate(books, input.date);
  if (date < payment.date) throw badInput('date', 'A refund cannot be dated before its payment.');

  const offInvoices = Math.max(amount - payment.credit, 0);
  const released = takeInOrder((await outsideVoucherSales(books, payment)).reverse(), offInvoices);
  if (totalOf(released) < offInvoices) {
    throw conflict(
      'PAID_FOR_VOUCHER',
      'This paid for a voucher. Refund the voucher, so that it can no longer be spent.',
    );
  }
  await postAllocations(
    books,
    released.map((part) => ({
      paymentId: id,
      invoiceId: part.invoiceId,
      amount: -part.amount,
      date,
    })),
  );
  const [refundId] = await payBack(books, [
    { ...payment, originalId: id, amount, method, date, note: reason },
  ]);
  return loadPayment(ctx, refundId!);
}

async function outsideVoucherSales(
  { db }: Books,
  { allocations }: contract.PaymentSummary,
): Promise<typeof allocations> {
  const sales = await db
    .selectFrom('invoiceLines')
    .select('invoiceId')
    .where(
      isAmong(
        'invoiceId',
        allocations.map(({ invoiceId }) => invoiceId),
      ),
    )
    .where('voucherId', 'is not', null)
    .execute();
  return allocations.filter(({ invoiceId }) => !sales.some((sale) => sale.invoiceId === invoiceId));
}
