import { lockBooks, type BillingContext } from '../books/open-books.ts';
import { assertDraft, findInvoice } from './select-invoices.ts';

export async function deleteInvoice(ctx: BillingContext, { id }: { id: string }): Promise<void> {
  await lockBooks(ctx);
  assertDraft(await findInvoice(ctx, id));
  await ctx.db.deleteFrom('invoices').where('id', '=', id).execute();
  await ctx.audit('invoice.deleted', id);
}
