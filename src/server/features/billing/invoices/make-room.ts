import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import type { Books } from '../books/open-books.ts';
import { releasePayments } from '../payments/release-payments.ts';
import { postWriteOff } from './write-off.ts';

/** Before an invoice shrinks by more than is owed on it, a write-off gives way, and then payments. */
export async function makeRoom(
  books: Books,
  invoice: InvoiceSummary,
  amount: number,
  { refund, reason }: { refund?: boolean; reason?: string | null },
): Promise<void> {
  const excess = Math.max(amount - invoice.balance, 0);
  const ofWriteOff = Math.min(excess, invoice.writtenOff);
  if (ofWriteOff > 0) await postWriteOff(books, invoice.id, -ofWriteOff, reason);
  if (excess > ofWriteOff)
    await releasePayments(books, {
      invoiceId: invoice.id,
      amount: excess - ofWriteOff,
      refund,
      reason,
    });
}
