import { sql } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/payments.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { ALWAYS } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { openBooks, type BillingContext, type Books } from '../books/open-books.ts';
import { seesPayment } from '../books/sight.ts';
import { findInvoices } from '../invoices/select-invoices.ts';
import { findPayer } from '../payers/find-payer.ts';
import { loadPayer } from '../payers/read-payer.ts';
import { invoicesToFill, match, postAllocations, type Part } from './allocate.ts';
import { totalOf } from './receive.ts';
import { assertPayersOwn, openInvoicesOf } from './take-payment.ts';

/** The payments that hold a payer's credit, oldest first. */
export function creditOf(ctx: ClinicContext, payerId: string, among = ALWAYS): Promise<Part[]> {
  return rowsOf(
    ctx,
    sql`select id, credit as amount from payments p where payer_id = ${payerId} and credit > 0 and ${among} order by date, number`,
  );
}

/** Resolves to how much was used. */
export async function spendCredit(
  books: Books,
  payerId: string,
  credit: Part[],
  invoices: Part[],
): Promise<number> {
  const allocations = match(credit, invoices);
  await postAllocations(books, allocations);
  if (allocations.length > 0)
    await books.audit('payment.credit-applied', payerId, { count: allocations.length });
  return totalOf(allocations);
}

export async function applyCredit(
  ctx: BillingContext,
  { id, allocations }: Input<typeof contract.applyCredit>,
): Promise<Output<typeof contract.applyCredit>> {
  const books = await openBooks(ctx);
  await findPayer(ctx, { payerId: id });
  const named = await findInvoices(ctx, allocations?.map(({ invoiceId }) => invoiceId) ?? []);
  assertPayersOwn(named, id);
  const credit = await creditOf(ctx, id, seesPayment(ctx));
  if (credit.length === 0) throw conflict('NO_CREDIT', 'This payer has no credit.');

  const invoices = allocations
    ? invoicesToFill(books, named, allocations, totalOf(credit))
    : await openInvoicesOf(ctx, id);
  const applied = await spendCredit(books, id, credit, invoices);
  if (applied === 0) throw conflict('NOTHING_OWED', 'Nothing is owed that the credit could pay.');
  return { ...(await loadPayer(ctx, id)), applied };
}
