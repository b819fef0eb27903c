import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { conflict } from '../../../../shared/errors.ts';
import { inWords, openBooks, type BillingContext, type Books } from '../books/open-books.ts';
import { loadInvoice } from './read-invoice.ts';
import { assertIssued, findInvoice } from './select-invoices.ts';

export async function postWriteOff(
  books: Books,
  invoiceId: string,
  amount: number,
  reason?: string | null,
): Promise<void> {
  const { db, today, now, actorId } = books;
  await db
    .insertInto('writeOffs')
    .values({
      invoiceId,
      amount,
      reason,
      date: today,
      createdAt: now.toString(),
      createdBy: actorId,
    })
    .execute();
}

export async function writeOffInvoice(
  ctx: BillingContext,
  { id, reason, ...input }: Input<typeof contract.writeOffInvoice>,
): Promise<contract.Invoice> {
  const books = await openBooks(ctx);
  const invoice = await findInvoice(ctx, id);
  assertIssued(invoice);
  const { amount = invoice.balance } = input;
  if (amount === 0 || amount > invoice.balance) {
    throw conflict(
      'MORE_THAN_OWED',
      `${inWords(ctx, invoice.balance)} is owed on ${invoice.number}.`,
    );
  }
  await postWriteOff(books, id, amount, reason);
  await ctx.audit('invoice.written-off', id);
  return loadInvoice(ctx, id);
}

export async function undoWriteOff(
  ctx: BillingContext,
  { id }: { id: string },
): Promise<contract.Invoice> {
  const books = await openBooks(ctx);
  const { writtenOff } = await findInvoice(ctx, id);
  if (writtenOff === 0)
    throw conflict('NOT_WRITTEN_OFF', 'Nothing of this invoice is written off.');
  await postWriteOff(books, id, -writtenOff);
  await ctx.audit('invoice.write-off-undone', id);
  return loadInvoice(ctx, id);
}
