import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { insertDrafts } from './drafts.ts';
import { issueDrafts } from './issue-drafts.ts';
import { planInvoice } from './plan-invoice.ts';
import { loadInvoice } from './read-invoice.ts';

export async function createInvoice(
  ctx: BillingContext,
  { issue, ...details }: Input<typeof contract.createInvoice>,
): Promise<contract.Invoice> {
  const books = await openBooks(ctx);
  const draft = await planInvoice(books, details);
  await insertDrafts(books, [draft]);
  await ctx.audit('invoice.drafted', draft.id);
  if (issue) await issueDrafts(books, [{ id: draft.id, date: books.today }]);
  return loadInvoice(ctx, draft.id);
}
