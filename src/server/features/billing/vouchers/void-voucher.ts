import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/vouchers.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { closeVoucher, insertEntries } from './entries.ts';
import { assertUsable } from './find-usable.ts';
import { readVoucher } from './read-voucher.ts';
import { findVoucher } from './select-vouchers.ts';

export async function voidVoucher(
  ctx: BillingContext,
  { id, reason }: Input<typeof contract.voidVoucher>,
): Promise<contract.Voucher> {
  const books = await openBooks(ctx);
  const voucher = await findVoucher(ctx, { id });
  if (voucher.state !== 'ON_HOLD') assertUsable(books, voucher);
  await insertEntries(books, [
    { voucherId: id, event: 'VOIDED', amount: -voucher.balance, note: reason },
  ]);
  await closeVoucher(books, id, 'VOID');
  await ctx.audit('voucher.voided', id);
  return readVoucher(ctx, { id });
}
