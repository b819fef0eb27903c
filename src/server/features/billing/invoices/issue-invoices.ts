import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import { entryDate, openBooks, type BillingContext } from '../books/open-books.ts';
import { copyDetails } from './copy-details.ts';
import { issueDrafts } from './issue-drafts.ts';
import { assertUpToDate } from './outdated.ts';
import { loadInvoice } from './read-invoice.ts';
import { assertDraft, findInvoices } from './select-invoices.ts';

async function issue(
  ctx: BillingContext,
  ids: string[],
  day?: string,
  version?: number,
): Promise<void> {
  const books = await openBooks(ctx);
  for (const draft of await findInvoices(ctx, ids)) {
    assertDraft(draft);
    assertVersion('invoice', draft.version, version);
    assertUpToDate(draft);
  }
  const date = entryDate(books, day);
  await copyDetails(books, ids);
  await issueDrafts(
    books,
    ids.map((id) => ({ id, date })),
  );
}

export async function issueInvoice(
  ctx: BillingContext,
  { id, date, version }: Input<typeof contract.issueInvoice>,
): Promise<contract.Invoice> {
  await issue(ctx, [id], date, version);
  return loadInvoice(ctx, id);
}

export async function issueInvoices(
  ctx: BillingContext,
  input: Input<typeof contract.issueInvoices>,
): Promise<Output<typeof contract.issueInvoices>> {
  const ids = [...new Set(input.ids)];
  await issue(ctx, ids, input.date);
  return { items: await findInvoices(ctx, ids) };
}
