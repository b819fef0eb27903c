import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import type { Allocations } from '../../../../shared/contract/payments.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { sum } from '../../../../shared/pricing.ts';
import { inWords, type Books } from '../books/open-books.ts';
import { insertAll } from '../books/sql.ts';
import { assertIssued } from '../invoices/select-invoices.ts';

/** A payment with what it can give, or an invoice with what it is to get. */
export interface Part {
  id: string;
  amount: number;
}

interface Allocation {
  paymentId: string;
  invoiceId: string;
  amount: number;
}

/** Takes `amount` from the parts in their order, as far as they go. */
export function takeInOrder<Source extends { amount: number }>(
  parts: Source[],
  amount: number,
): Source[] {
  let wanted = amount;
  return parts.flatMap((part) => {
    const taken = Math.min(part.amount, wanted);
    wanted -= taken;
    return taken > 0 ? { ...part, amount: taken } : [];
  });
}

/** Fills the invoices in their order from the payments in theirs. */
export function match(payments: Part[], invoices: Part[]): Allocation[] {
  const needs = new Map(invoices.map(({ id, amount }) => [id, amount]));
  return payments.flatMap((payment) => {
    const open = [...needs].map(([id, amount]) => ({ id, amount }));
    return takeInOrder(open, payment.amount).map(({ id, amount }) => {
      needs.set(id, needs.get(id)! - amount);
      return { paymentId: payment.id, invoiceId: id, amount };
    });
  });
}

/** What each invoice is to get of `available`. Stated amounts are met first, and in full. */
export function invoicesToFill(
  books: Books,
  invoices: InvoiceSummary[],
  asked: Allocations,
  available: number,
): Part[] {
  if (new Set(invoices.map(({ id }) => id)).size < invoices.length) {
    throw badInput('allocations', 'Name each invoice once.');
  }
  const parts = invoices.map((invoice, index) => {
    assertIssued(invoice);
    const { amount } = asked[index]!;
    if (amount !== undefined && amount > invoice.balance) {
      throw conflict(
        'MORE_THAN_OWED',
        `${inWords(books, invoice.balance)} is owed on ${invoice.number}.`,
      );
    }
    return { id: invoice.id, amount: amount ?? invoice.balance, isStated: amount !== undefined };
  });
  const stated = parts.filter(({ isStated }) => isStated);
  if (sum(stated.map(({ amount }) => amount)) > available) {
    throw badInput(
      'allocations',
      `These come to more than the ${inWords(books, available)} that there is.`,
    );
  }
  return [...stated, ...parts.filter(({ isStated }) => !isStated)];
}

export function postAllocations(
  books: Books,
  allocations: (Allocation & { date?: string })[],
): Promise<void> {
  const createdAt = books.now.toString();
  return insertAll(
    books,
    'allocations',
    allocations.map((allocation) => ({ date: books.today, ...allocation, createdAt })),
  );
}
