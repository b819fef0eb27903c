import { BILLING_LIMITS } from '../../../../shared/contract/billing.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/uninvoiced.ts';
import { conflict, notFound } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { auditAll } from '../books/audit-all.ts';
import { entryDate, openBooks, type BillingContext, type Books } from '../books/open-books.ts';
import { pageWindow } from '../books/sql.ts';
import { findBillables, type BillableShare } from './billables.ts';
import { insertDrafts, priceDraft, type Draft, type DraftLine } from './drafts.ts';
import { issueDrafts } from './issue-drafts.ts';
import { inSight, sumUninvoiced } from './list-uninvoiced.ts';
import { findInvoices } from './select-invoices.ts';

export async function invoiceAppointments(
  ctx: BillingContext,
  { issue, date: day, ...scope }: Input<typeof contract.invoiceAppointments>,
): Promise<Output<typeof contract.invoiceAppointments>> {
  const books = await openBooks(ctx);
  const date = entryDate(books, day);
  const { appointmentIds } = scope;
  // Chosen appointments are within the limit already, though each may have two shares.
  const window = appointmentIds
    ? undefined
    : pageWindow({ page: 1, pageSize: BILLING_LIMITS.atOnce });
  const shares = await findBillables(ctx, inSight(ctx, scope), window);
  if (appointmentIds) await assertFound(ctx, appointmentIds, shares);

  const drafts = groupShares(shares).map((group) => draftFor(books, group));
  const ids = drafts.map(({ id }) => id);
  await insertDrafts(books, drafts);
  await auditAll(ctx, 'invoice.drafted', ids);
  if (issue)
    await issueDrafts(
      books,
      ids.map((id) => ({ id, date })),
    );
  const remaining = appointmentIds ? 0 : (await sumUninvoiced(ctx, scope)).count;
  return { items: await findInvoices(ctx, ids), remaining };
}

async function assertFound(
  { db }: BillingContext,
  ids: string[],
  shares: BillableShare[],
): Promise<void> {
  const found = await db
    .selectFrom('appointments')
    .select('id')
    .where(isAmong('id', ids))
    .execute();
  if (found.length < new Set(ids).size) throw notFound('appointment');
  if (shares.length > 0) return;
  throw conflict(
    'NOTHING_TO_INVOICE',
    'There is nothing for you to invoice here: it is invoiced or credited already, paid by a pack, free, or cancelled without a fee.',
  );
}

function groupShares(shares: BillableShare[]): BillableShare[][] {
  const groups: BillableShare[][] = [];
  const filling = new Map<string, BillableShare[]>();
  for (const share of shares) {
    const key = [
      share.client.id,
      share.payer.id,
      share.caseId,
      share.keptApart && share.practitioner.id,
    ].join();
    const group = filling.get(key);
    if (group && group.length < BILLING_LIMITS.invoiceLines) group.push(share);
    else {
      groups.push([share]);
      filling.set(key, groups.at(-1)!);
    }
  }
  return groups;
}

export function lineFor(billable: BillableShare): DraftLine {
  const {
    description,
    amount,
    taxRate,
    appointmentId,
    share,
    serviceId,
    serviceDate,
    practitioner,
  } = billable;
  const work = { appointmentId, share, serviceId, serviceDate, practitionerId: practitioner.id };
  return { description, quantity: 1, unitPrice: amount, taxRate, ...work };
}

/** For shares that have one client and one payer. */
export function draftFor(
  { settings: { pricesIncludeTax } }: Books,
  shares: BillableShare[],
): Draft {
  const { client, payer, authorisationNumber } = shares[0]!;
  return priceDraft(
    { clientId: client.id, payer, pricesIncludeTax, reference: authorisationNumber },
    shares.map(lineFor),
  );
}
