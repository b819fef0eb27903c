import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/vouchers.ts';
import { conflict, forbidden } from '../../../../shared/errors.ts';
import type { BillingContext } from '../books/open-books.ts';
import { creditInvoice } from '../invoices/credit-invoice.ts';
import { readVoucher } from './read-voucher.ts';

export async function refundVoucher(
  ctx: BillingContext,
  { id, reason }: Input<typeof contract.refundVoucher>,
): Promise<contract.Voucher> {
  const { buyer, invoiceId } = await readVoucher(ctx, { id });
  if (!buyer)
    throw conflict(
      'NOT_SOLD',
      'This was given away, so there is nothing to refund. Void it instead.',
    );
  if (!invoiceId) throw forbidden('This sale is not among your own takings.');
  await creditInvoice(ctx, { id: invoiceId, reason, refund: true });
  return readVoucher(ctx, { id });
}
