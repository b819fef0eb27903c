import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/payments.ts';
import type * as cashUp from '../../../../shared/contract/payments.ts';
import { conflict } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { loadPayment } from './read-payment.ts';
import { releasePayments } from './release-payments.ts';
import { findPayment } from './select-payments.ts';

export async function unallocatePayment(
  ctx: BillingContext,
  { id, invoiceId }: Input<typeof cashUp.unallocatePayment>,
): Promise<contract.Payment> {
  const books = await openBooks(ctx);
  const { allocations } = await findPayment(ctx, id);
  const held = allocations.find((allocation) => allocation.invoiceId === invoiceId);
  if (!held) throw conflict('NOT_ALLOCATED', 'This payment is not on that invoice.');
  await releasePayments(books, { invoiceId, paymentId: id, amount: held.amount });
  await ctx.audit('payment.unallocated', id, { invoiceId });
  return loadPayment(ctx, id);
}
