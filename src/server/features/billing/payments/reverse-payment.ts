import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/payments.ts';
import type * as cashUp from '../../../../shared/contract/payments.ts';
import { conflict } from '../../../../shared/errors.ts';
import { isLocked, openBooks, type BillingContext } from '../books/open-books.ts';
import { postAllocations } from './allocate.ts';
import { payBack } from './pay-back.ts';
import { loadPayment } from './read-payment.ts';
import { findPayment } from './select-payments.ts';

/** Resolves to the reversal. It stands on the day of what it cancels, or today if that day is locked. */
export async function reversePayment(
  ctx: BillingContext,
  { id, reason }: Input<typeof cashUp.reversePayment>,
): Promise<contract.Payment> {
  const books = await openBooks(ctx);
  const payment = await findPayment(ctx, id);
  assertReversible(payment);
  const date = isLocked(books, payment.date) ? books.today : payment.date;

  await postAllocations(
    books,
    payment.allocations.map(({ invoiceId, amount }) => ({
      paymentId: id,
      invoiceId,
      amount: -amount,
    })),
  );
  const [reversalId] = await payBack(books, [
    { ...payment, originalId: payment.originalId ?? id, reversesId: id, date, note: reason },
  ]);
  return loadPayment(ctx, reversalId!);
}

function assertReversible({
  kind,
  state,
  method,
  amount,
  refundable,
}: contract.PaymentSummary): void {
  const refusal =
    (state === 'REVERSED' && 'This has been reversed already.') ||
    (kind === 'REVERSAL' && 'A reversal cannot be reversed. Record the payment or refund again.') ||
    (kind === 'REFUND' &&
      method === 'VOUCHER' &&
      'This went back on a voucher. Redeem the voucher again.') ||
    (kind === 'PAYMENT' &&
      refundable < amount &&
      'Some of this has been refunded. Reverse the refund first.');
  if (refusal) throw conflict('NOT_REVERSIBLE', refusal);
}
