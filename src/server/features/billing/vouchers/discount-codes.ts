import { conflict } from '../../../../shared/errors.ts';
import type { Portion } from '../../../../shared/pricing.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Books } from '../books/open-books.ts';
import { insertEntries } from './entries.ts';
import { assertUsable, findUsable } from './find-usable.ts';
import { selectVouchers } from './select-vouchers.ts';

/** What comes off a whole invoice: a code's discount, or else the one that was typed. */
export async function findDiscount(
  books: Books,
  { discount = null, discountCode }: { discount?: Portion | null; discountCode?: string | null },
): Promise<{ discount: Portion | null; discountVoucherId: string | null }> {
  if (!discountCode) return { discount, discountVoucherId: null };
  const { id, percent, amount } = await findUsable(books, discountCode, 'DISCOUNT');
  return { discount: percent === null ? { amount: amount! } : { percent }, discountVoucherId: id };
}

/** A code is used when its invoice is issued, and must still be good then. */
export async function useDiscountCodes(
  books: Books,
  invoices: { id: string; clientId: string | null; discountVoucherId: string | null }[],
): Promise<void> {
  const entries = invoices.flatMap(({ id, clientId, discountVoucherId: voucherId }) =>
    voucherId ? { voucherId, event: 'CODE_USED' as const, uses: 1, invoiceId: id, clientId } : [],
  );
  if (entries.length === 0) return;
  for (const code of await selectVouchers(
    books,
    isAmong(
      'v.id',
      entries.map(({ voucherId }) => voucherId),
    ),
  )) {
    assertUsable(books, code);
    const left = (code.uses ?? Infinity) - code.used;
    if (entries.filter(({ voucherId }) => voucherId === code.id).length > left) {
      throw conflict(
        'VOUCHER_USED',
        `More of these invoices have one discount code than the ${left} it is still good for.`,
      );
    }
  }
  await insertEntries(books, entries);
}

export async function returnDiscountCode(books: Books, invoiceId: string): Promise<void> {
  const { discountVoucherId, clientId } = await books.db
    .selectFrom('invoices')
    .select(['discountVoucherId', 'clientId'])
    .where('id', '=', invoiceId)
    .executeTakeFirstOrThrow();
  await insertEntries(books, [
    { voucherId: discountVoucherId!, event: 'CODE_RETURNED', uses: -1, invoiceId, clientId },
  ]);
}
