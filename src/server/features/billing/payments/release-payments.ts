import { sql } from 'kysely';
import { allOf } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import type { Books } from '../books/open-books.ts';
import { person } from '../books/sql.ts';
import { postAllocations, takeInOrder } from './allocate.ts';
import { payBack, type Repayment } from './pay-back.ts';

interface Release {
  invoiceId: string;
  amount: number;
  /** If left out, gifts come off first, and then the latest payments. */
  paymentId?: string;
  refund?: boolean;
  reason?: string | null;
}

/** Takes money off an invoice. It becomes credit unless it is refunded, as a gift's always is. */
export async function releasePayments(books: Books, release: Release): Promise<void> {
  const { invoiceId, paymentId, refund, reason } = release;
  const held = await rowsOf<Omit<Repayment, 'date'>>(
    books,
    sql`
      select p.id as original_id, p.client_id, p.method, p.voucher_id, held.amount, ${person('p.payer_id')} as payer
      from (
        select payment_id, sum(amount) as amount from allocations
        where ${allOf(sql`invoice_id = ${invoiceId}`, paymentId && sql`payment_id = ${paymentId}`)}
        group by payment_id
      ) held join payments p on p.id = held.payment_id
      order by p.voucher_id is null, p.number desc`,
  );
  const released = takeInOrder(held, release.amount);
  await postAllocations(
    books,
    released.map(({ originalId, amount }) => ({
      paymentId: originalId,
      invoiceId,
      amount: -amount,
    })),
  );
  await payBack(
    books,
    released
      .filter(({ voucherId }) => refund || voucherId)
      .map((part) => ({ ...part, date: books.today, note: reason })),
  );
}
