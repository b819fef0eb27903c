import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { conflict } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { assertUnlocked, openBooks, type BillingContext } from '../books/open-books.ts';
import { returnDiscountCode } from '../vouchers/discount-codes.ts';
import { undoSale } from '../vouchers/undo-sale.ts';
import { makeRoom } from './make-room.ts';
import { loadInvoice } from './read-invoice.ts';
import { assertIssued } from './select-invoices.ts';

export async function voidInvoice(
  ctx: BillingContext,
  { id, reason }: Input<typeof contract.voidInvoice>,
): Promise<contract.Invoice> {
  const books = await openBooks(ctx);
  const invoice = await loadInvoice(ctx, id);
  assertIssued(invoice);
  assertUnlocked(books, invoice.date);
  if (invoice.settlements.some(({ kind }) => kind === 'CREDIT_NOTE')) {
    throw conflict(
      'HAS_CREDIT_NOTES',
      `${invoice.number} has a credit note. Credit the rest of it instead.`,
    );
  }
  const { voucherId } = invoice.lines[0]!;
  if (voucherId && (await undoSale(books, voucherId, 'SALE_VOIDED', reason)) < invoice.net) {
    throw conflict(
      'VOUCHER_USED',
      'The voucher that this sold has been used. Refund what is left of it instead.',
    );
  }

  await makeRoom(books, invoice, invoice.total, { reason });
  await ctx.db
    .updateTable('invoices')
    .set({
      status: 'VOID',
      voidedAt: ctx.now.toString(),
      voidReason: reason,
      version: invoice.version + 1,
    })
    .where('id', '=', id)
    .execute();
  await ctx.db
    .deleteFrom('charges')
    .where(
      isAmong(
        'lineId',
        invoice.lines.map((line) => line.id),
      ),
    )
    .execute();
  if (invoice.discountCode) await returnDiscountCode(books, id);
  await ctx.audit('invoice.voided', id);
  return loadInvoice(ctx, id);
}
