import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/vouchers.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { checkExpiry, setHolders } from './check-voucher.ts';
import { insertEntries, reinstate } from './entries.ts';
import { assertUsable } from './find-usable.ts';
import { readVoucher } from './read-voucher.ts';
import { findVoucher } from './select-vouchers.ts';

export async function updateVoucher(
  ctx: BillingContext,
  { id, version, ...changes }: Input<typeof contract.updateVoucher>,
): Promise<contract.Voucher> {
  const books = await openBooks(ctx);
  const stored = await findVoucher(ctx, { id });
  assertVersion('voucher', stored.version, version);
  if (stored.state === 'VOID' || stored.state === 'REFUNDED') assertUsable(books, stored);

  const { holderIds, ...columns } = changes;
  const { expiresOn = stored.expiresOn } = changes;
  if (expiresOn !== stored.expiresOn) {
    checkExpiry(books, expiresOn);
    await reinstate(books, id);
    await insertEntries(books, [{ voucherId: id, event: 'EXTENDED', note: expiresOn }]);
  }
  if (holderIds) await setHolders(books, id, holderIds);
  await ctx.db
    .updateTable('vouchers')
    .set({ ...columns, version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  await ctx.audit('voucher.updated', id, { fields: Object.keys(changes) });
  return readVoucher(ctx, { id });
}
