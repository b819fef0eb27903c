import { sql } from 'kysely';
import { isLive } from '../../../../shared/appointment-status.ts';
import type { CheckOut } from '../../../../shared/contract/check-out.ts';
import { priceInvoice } from '../../../../shared/pricing.ts';
import type { BillingContext } from '../books/open-books.ts';
import { seesTakingsOf } from '../books/sight.ts';
import { lineFor } from '../invoices/invoice-appointments.ts';
import { creditOf } from '../payments/apply-credit.ts';
import { totalOf } from '../payments/receive.ts';
import { readBillingSettings } from '../settings/read-settings.ts';
import { findPackOffers } from '../vouchers/packs.ts';
import { loadVisit, type Visit } from './load-visit.ts';

export const NOT_ALLOWED = 'Your manager has not allowed you to check this appointment out.';

/** A practitioner who is narrowed to their own takings meets a colleague's appointment as staff do. */
export function mayCheckOut(ctx: BillingContext, visit: Visit, staffCheckOut: boolean): boolean {
  return staffCheckOut || seesTakingsOf(ctx, visit.practitionerId);
}

/** Its balance would tell of other appointments. */
function isHidden(ctx: BillingContext, { invoice }: Visit): boolean {
  return invoice !== undefined && invoice.isShared && !seesTakingsOf(ctx, invoice.practitionerId);
}

/** Why there is nothing that the caller could take, in words. */
export function obstacleTo(ctx: BillingContext, visit: Visit): string | null {
  const { invoice, billable, usedPack } = visit;
  if (usedPack) return 'A pack has paid for this appointment.';
  if (invoice?.isOutdated) {
    return 'An appointment has changed since it was billed, so a practitioner must put that right first.';
  }
  if (!billable && (!invoice || (invoice.status === 'ISSUED' && invoice.balance === 0))) {
    return 'The client has nothing to pay for this appointment.';
  }
  return isHidden(ctx, visit)
    ? 'This is on one invoice with other appointments. Ask a practitioner to take the payment.'
    : null;
}

export function dueFor({ invoice, billable }: Visit, pricesIncludeTax: boolean): number {
  return billable
    ? priceInvoice([lineFor(billable)], { pricesIncludeTax }).total
    : (invoice?.balance ?? 0);
}

export async function readCheckOut(ctx: BillingContext, { id }: { id: string }): Promise<CheckOut> {
  const visit = await loadVisit(ctx, id);
  const { pricesIncludeTax, staffCheckOut } = await readBillingSettings(ctx);
  const billedTo = visit.invoice?.payer ?? visit.billedTo;
  const credit = totalOf(await creditOf(ctx, billedTo.id));
  const isAhead = isLive(visit.status) && visit.status !== 'COMPLETED';
  const [offer] = isAhead ? await findPackOffers(ctx, sql`a.id = ${id}`) : [];
  const allowed = mayCheckOut(ctx, visit, staffCheckOut);

  return {
    ...visit,
    billedTo,
    refusal: allowed ? obstacleTo(ctx, visit) : NOT_ALLOWED,
    pricesIncludeTax,
    line: visit.billable ? lineFor(visit.billable) : null,
    due: isHidden(ctx, visit) ? 0 : dueFor(visit, pricesIncludeTax),
    otherPayer: visit.casePayer,
    pack: visit.usedPack ?? (offer ? { ...offer, id: offer.voucherId, used: false } : null),
    hasCredit: allowed && credit > 0,
    credit: seesTakingsOf(ctx, null) ? credit : null,
    invoices: visit.invoices
      .filter(({ practitionerId }) => seesTakingsOf(ctx, practitionerId))
      .map((invoice) => ({ ...invoice, payerName: invoice.payer.name })),
  };
}
