import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/vouchers.ts';
import { conflict } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext, type Books } from '../books/open-books.ts';
import { assertUsable } from '../vouchers/find-usable.ts';
import { useSessions } from '../vouchers/packs.ts';
import { readVoucher } from '../vouchers/read-voucher.ts';
import { findVoucher } from '../vouchers/select-vouchers.ts';
import { loadVisit, type Visit } from './load-visit.ts';
import { dueFor, readCheckOut } from './read-check-out.ts';
import { settleVisit } from './settle-visit.ts';

export async function redeemVoucher(
  ctx: BillingContext,
  { id, appointmentId, ...input }: Input<typeof contract.redeemVoucher>,
): Promise<Output<typeof contract.redeemVoucher>> {
  const books = await openBooks(ctx);
  const voucher = await findVoucher(ctx, { id });
  const visit = await loadVisit(ctx, appointmentId);
  assertUsable(books, voucher);

  if (voucher.kind === 'PACK') await usePack(books, voucher, visit);
  else if (voucher.kind === 'DISCOUNT') {
    await settleVisit(books, visit, { payments: [], products: [], discountCode: voucher.code });
  } else {
    const { amount = Math.min(voucher.balance, dueFor(visit, books.settings.pricesIncludeTax)) } =
      input;
    const payments =
      amount > 0 ? [{ method: 'VOUCHER' as const, amount, voucherCode: voucher.code }] : [];
    await settleVisit(books, visit, { payments, products: [] });
  }
  return {
    voucher: await readVoucher(ctx, { id }),
    checkOut: await readCheckOut(ctx, { id: appointmentId }),
  };
}

async function usePack(books: Books, pack: contract.VoucherSummary, visit: Visit): Promise<void> {
  const { id: appointmentId, client, practitionerId, serviceId } = visit;
  const { holders, services } = pack;
  const refusal =
    (visit.status !== 'COMPLETED' &&
      'A pack’s session is used once the appointment is completed.') ||
    ((visit.usedPack || visit.invoices.length > 0) &&
      'This appointment is already invoiced, or paid by a pack.') ||
    (!services.some(({ id }) => id === serviceId) && 'This pack is for other services.') ||
    (holders.length > 0 &&
      !holders.some(({ id }) => id === client.id) &&
      'This pack is someone else’s. Share it with this client first.');
  if (refusal) throw conflict('PACK_DOES_NOT_FIT', refusal);

  // Any charge that is left was credited.
  await books.db.deleteFrom('charges').where('appointmentId', '=', appointmentId).execute();
  const left = { name: pack.name, balance: pack.balance, sessionsLeft: pack.uses! - pack.used };
  await useSessions(books, [
    { voucherId: pack.id, appointmentId, clientId: client.id, practitionerId, serviceId, ...left },
  ]);
}
