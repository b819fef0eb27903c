import { randomUUID } from 'node:crypto';
import type { PaymentSummary } from '../../../../shared/contract/payments.ts';
import { auditAll } from '../books/audit-all.ts';
import type { Books } from '../books/open-books.ts';
import { postEntries } from '../vouchers/entries.ts';
import { postPayments } from './post-payments.ts';

/** Money that goes back out of a payment, and is already off its invoices. */
export interface Repayment extends Pick<
  PaymentSummary,
  'payer' | 'clientId' | 'method' | 'voucherId' | 'amount' | 'date'
> {
  originalId: string;
  /** Makes it a reversal rather than a refund. */
  reversesId?: string;
  note?: string | null;
}

/** What came from a gift goes back on it. Resolves to the new entries' ids. */
export async function payBack(books: Books, repayments: Repayment[]): Promise<string[]> {
  const entries = repayments.map(
    ({ payer, clientId, method, voucherId, amount, date, originalId, reversesId, note }) => ({
      ...{ payer, clientId, method, voucherId, date, originalId, reversesId, note },
      id: randomUUID(),
      kind: reversesId ? ('REVERSAL' as const) : ('REFUND' as const),
      amount: -amount,
    }),
  );
  await postPayments(books, entries);
  await postEntries(
    books,
    repayments.flatMap(({ voucherId, amount, clientId, date }) =>
      voucherId ? { voucherId, event: 'RETURNED' as const, amount, clientId, date } : [],
    ),
  );
  const ids = entries.map(({ id }) => id);
  await auditAll(books, repayments[0]?.reversesId ? 'payment.reversed' : 'payment.refunded', ids);
  return ids;
}
