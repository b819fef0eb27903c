import { randomUUID } from 'node:crypto';
import type { PayerName, Tender } from '../../../../shared/contract/billing.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { sum } from '../../../../shared/pricing.ts';
import { auditAll } from '../books/audit-all.ts';
import { inWords, type Books } from '../books/open-books.ts';
import { postEntries } from '../vouchers/entries.ts';
import { findUsable } from '../vouchers/find-usable.ts';
import { match, postAllocations, type Part } from './allocate.ts';
import { postPayments } from './post-payments.ts';

/** Money handed over at one time, and the payer's invoices that it is for. */
export interface Receipt {
  payer: PayerName;
  clientId: string | null;
  tenders: Tender[];
  invoices: Part[];
  date: string;
  note?: string | null;
}

export const totalOf = (parts: { amount: number }[]): number =>
  sum(parts.map(({ amount }) => amount));

/** At the desk no more is taken than is due: the rest would be credit that staff cannot see. */
export function assertWithinDue(books: Books, tenders: Tender[], due: number): void {
  if (totalOf(tenders) <= due) return;
  throw conflict('MORE_THAN_OWED', `That is more than the ${inWords(books, due)} that is due.`);
}

/** Records each tender as a payment, and resolves to their ids. */
export async function receive(books: Books, receipts: Receipt[]): Promise<string[]> {
  const payments = [];
  const allocations = [];
  const spent = [];
  const gifts = new Map<string, number>();
  for (const { tenders, invoices, ...receipt } of receipts) {
    const parts = [];
    for (const { voucherCode, ...tender } of tenders) {
      const voucherId = await drawOnGift(books, { ...tender, voucherCode }, receipt.date, gifts);
      parts.push({ ...receipt, ...tender, voucherId, id: randomUUID(), kind: 'PAYMENT' as const });
    }
    // A gift goes to the invoices first, since none of it may turn into credit and then into cash.
    const byGift = parts.filter(({ voucherId }) => voucherId);
    if (totalOf(byGift) > totalOf(invoices)) {
      throw conflict(
        'MORE_THAN_OWED',
        `A voucher pays only what is owed, which is ${inWords(books, totalOf(invoices))}.`,
      );
    }
    const matched = match([...byGift, ...parts.filter(({ voucherId }) => !voucherId)], invoices);
    payments.push(...parts);
    allocations.push(...matched.map((allocation) => ({ ...allocation, date: receipt.date })));
    for (const { id, voucherId, clientId, date } of byGift) {
      for (const { invoiceId, amount } of matched.filter(({ paymentId }) => paymentId === id)) {
        spent.push({
          voucherId: voucherId!,
          event: 'SPENT' as const,
          amount: -amount,
          invoiceId,
          clientId,
          date,
        });
      }
    }
  }
  await postPayments(books, payments);
  await postAllocations(books, allocations);
  await postEntries(books, spent);
  const ids = payments.map(({ id }) => id);
  await auditAll(books, 'payment.taken', ids);
  return ids;
}

/** `left` holds what earlier tenders have left of each gift. */
async function drawOnGift(
  books: Books,
  tender: Tender,
  date: string,
  left: Map<string, number>,
): Promise<string | null> {
  const { method, amount, voucherCode } = tender;
  if (method !== 'VOUCHER') {
    if (voucherCode) throw badInput('method', 'A voucher’s code goes with the method VOUCHER.');
    return null;
  }
  if (!voucherCode) throw badInput('voucherCode', 'Enter the voucher’s code.');
  const gift = await findUsable(books, voucherCode, 'GIFT');
  if (date < gift.issuedOn) throw badInput('date', 'The voucher had not been issued by then.');
  const balance = left.get(gift.id) ?? gift.balance;
  if (amount > balance) {
    throw conflict('VOUCHER_BALANCE', `Only ${inWords(books, balance)} is left on this voucher.`, {
      balance,
    });
  }
  left.set(gift.id, balance - amount);
  return gift.id;
}
