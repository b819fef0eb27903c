import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { InvoiceDetails } from '../../../../shared/contract/invoices.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import { openBooks, type BillingContext } from '../books/open-books.ts';
import { insertDrafts } from './drafts.ts';
import { planInvoice } from './plan-invoice.ts';
import { loadInvoice } from './read-invoice.ts';
import { assertDraft } from './select-invoices.ts';

export async function updateInvoice(
  ctx: BillingContext,
  { id, version, ...changes }: Input<typeof contract.updateInvoice>,
): Promise<contract.Invoice> {
  const books = await openBooks(ctx);
  const stored = await loadInvoice(ctx, id);
  assertDraft(stored);
  assertVersion('invoice', stored.version, version);

  const keepsClient = changes.clientId === undefined || changes.clientId === stored.clientId;
  const unchanged = InvoiceDetails.parse({
    ...stored,
    payerId: keepsClient ? stored.payer.id : null,
    discount: stored.discountCode ? null : stored.discount,
  });
  const draft = await planInvoice(books, { ...unchanged, ...changes });

  // Nothing refers to a draft but its own lines, so it is simply written afresh.
  const earlier = await ctx.db
    .deleteFrom('invoices')
    .where('id', '=', id)
    .returning(['date', 'createdAt', 'createdBy'])
    .executeTakeFirstOrThrow();
  await insertDrafts(books, [{ ...draft, id }], { ...earlier, version: stored.version + 1 });
  await ctx.audit('invoice.updated', id, { fields: Object.keys(changes) });
  return loadInvoice(ctx, id);
}
