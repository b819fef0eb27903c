import type { Books } from '../books/open-books.ts';
import { closeVoucher, insertEntries, reinstate } from './entries.ts';

/** Ends a voucher whose sale is credited or voided. Resolves to what was unspent, without tax. */
export async function undoSale(
  books: Books,
  voucherId: string,
  event: 'REFUNDED' | 'SALE_VOIDED',
  note?: string | null,
): Promise<number> {
  const unspent = await reinstate(books, voucherId);
  await insertEntries(books, [{ voucherId, event, amount: -unspent, note }]);
  await closeVoucher(books, voucherId, event === 'REFUNDED' ? 'REFUNDED' : 'VOID');
  await books.audit(event === 'REFUNDED' ? 'voucher.refunded' : 'voucher.voided', voucherId);
  return unspent;
}
