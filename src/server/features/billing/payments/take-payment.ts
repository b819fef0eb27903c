import { sql } from 'kysely';
import type { Tender } from '../../../../shared/contract/billing.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import type * as contract from '../../../../shared/contract/payments.ts';
import type * as cashUp from '../../../../shared/contract/payments.ts';
import { badInput } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { entryDate, openBooks, type BillingContext } from '../books/open-books.ts';
import { findInvoices, selectInvoices } from '../invoices/select-invoices.ts';
import { findPayer } from '../payers/find-payer.ts';
import { invoicesToFill, type Part } from './allocate.ts';
import { loadPayment } from './read-payment.ts';
import { receive, totalOf } from './receive.ts';
import { selectPayments } from './select-payments.ts';

export async function takePayment(
  ctx: BillingContext,
  { method, amount, voucherCode, reference, ...purpose }: Input<typeof cashUp.takePayment>,
): Promise<contract.Payment> {
  const [id] = await take(ctx, purpose, [{ method, amount, voucherCode, reference }]);
  return loadPayment(ctx, id!);
}

export async function takeSplitPayment(
  ctx: BillingContext,
  { payments, ...purpose }: Input<typeof cashUp.takeSplitPayment>,
): Promise<Output<typeof cashUp.takeSplitPayment>> {
  const ids = await take(ctx, purpose, payments);
  return { items: (await selectPayments(ctx, isAmong('p.id', ids))).reverse() };
}

/** Oldest first. */
export async function openInvoicesOf(ctx: BillingContext, payerId: string): Promise<Part[]> {
  const open = await selectInvoices(
    ctx,
    sql`i.payer_id = ${payerId} and i.status = 'ISSUED' and i.balance > 0`,
  );
  return open.reverse().map(({ id, balance }) => ({ id, amount: balance }));
}

export function assertPayersOwn(invoices: InvoiceSummary[], payerId: string): void {
  const other = invoices.find(({ payer }) => payer.id !== payerId);
  if (other)
    throw badInput('allocations', `${other.number ?? 'A draft'} is billed to another payer.`);
}

async function take(
  ctx: BillingContext,
  purpose: cashUp.PaymentPurpose,
  tenders: Tender[],
): Promise<string[]> {
  const books = await openBooks(ctx);
  const { invoiceId, note } = purpose;
  if (invoiceId && purpose.allocations?.length) {
    throw badInput('allocations', 'Give one invoiceId or allocations, not both.');
  }
  const asked = invoiceId ? [{ invoiceId }] : (purpose.allocations ?? []);
  const named = await findInvoices(
    ctx,
    asked.map((allocation) => allocation.invoiceId),
  );
  const payer = await findPayer(ctx, {
    ...purpose,
    payerId: purpose.payerId ?? named[0]?.payer.id,
  });
  assertPayersOwn(named, payer.id);

  const clients = new Set(named.map(({ clientId }) => clientId));
  const { clientId } = purpose;
  if (clientId && named.length > 0 && clientId !== payer.id && !clients.has(clientId)) {
    throw badInput('invoiceId', 'This invoice is another client’s.');
  }
  // A gift cannot be paid in advance, so with no invoice named it goes to the oldest.
  const invoices =
    named.length === 0 && tenders.some(({ method }) => method === 'VOUCHER')
      ? await openInvoicesOf(ctx, payer.id)
      : invoicesToFill(books, named, asked, totalOf(tenders));
  const about = clients.size === 1 ? named[0]!.clientId : (clientId ?? null);
  return receive(books, [
    { payer, clientId: about, tenders, invoices, note, date: entryDate(books, purpose.date) },
  ]);
}
