import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/check-out.ts';
import { conflict } from '../../../../shared/errors.ts';
import { totalsOf } from '../../../../shared/pricing.ts';
import type { Books } from '../books/open-books.ts';
import type { BillableShare } from '../invoices/billables.ts';
import { copyDetails } from '../invoices/copy-details.ts';
import { insertDrafts, priceDraft } from '../invoices/drafts.ts';
import { lineFor } from '../invoices/invoice-appointments.ts';
import { issueDrafts } from '../invoices/issue-drafts.ts';
import type { Part } from '../payments/allocate.ts';
import { creditOf, spendCredit } from '../payments/apply-credit.ts';
import { assertWithinDue, receive, totalOf } from '../payments/receive.ts';
import { findProducts } from '../products/find-products.ts';
import { findDiscount } from '../vouchers/discount-codes.ts';
import type { Visit } from './load-visit.ts';
import { obstacleTo } from './read-check-out.ts';

type Request = Omit<Input<typeof contract.checkOut>, 'id'>;

/** Invoices the client's share if need be, and takes the payments. Resolves to their ids. */
export async function settleVisit(books: Books, visit: Visit, request: Request): Promise<string[]> {
  const obstacle = obstacleTo(books, visit);
  if (obstacle) throw conflict('NOTHING_TO_TAKE', obstacle);
  const due = visit.billable
    ? await invoiceShare(books, visit.billable, request)
    : await useInvoice(books, visit, request);
  const { payer } = (visit.billable ?? visit.invoice)!;

  const { payments, useCredit } = request;
  assertWithinDue(books, payments, due.amount);
  const ids = await receive(books, [
    { payer, clientId: visit.client.id, tenders: payments, invoices: [due], date: books.today },
  ]);
  if (useCredit) {
    const rest = { id: due.id, amount: due.amount - totalOf(payments) };
    await spendCredit(books, payer.id, await creditOf(books, payer.id), [rest]);
  }
  await books.audit('appointment.checked-out', visit.id);
  return ids;
}

async function invoiceShare(
  books: Books,
  billable: BillableShare,
  request: Request,
): Promise<Part> {
  const { client, payer, practitioner } = billable;
  const products = await findProducts(
    books,
    request.products.map(({ productId }) => productId),
  );
  const extras = request.products.map(({ productId, quantity }) => {
    const { name, price, taxRate, archived } = products.get(productId)!;
    if (archived) throw conflict('PRODUCT_ARCHIVED', `${name} is no longer sold.`);
    return {
      description: name,
      quantity,
      unitPrice: price,
      taxRate,
      productId,
      practitionerId: practitioner.id,
    };
  });
  const draft = priceDraft(
    {
      clientId: client.id,
      payer,
      pricesIncludeTax: books.settings.pricesIncludeTax,
      ...(await findDiscount(books, request)),
    },
    [lineFor(billable), ...extras],
  );
  await insertDrafts(books, [draft]);
  await issueDrafts(books, [{ id: draft.id, date: books.today }]);
  return { id: draft.id, amount: totalsOf(draft.lines).total };
}

async function useInvoice(
  books: Books,
  visit: Visit,
  { products, discount, discountCode }: Request,
): Promise<Part> {
  if (products.length > 0 || discount || discountCode) {
    throw conflict(
      'ALREADY_INVOICED',
      'This appointment is invoiced already, so no product or discount can be added here.',
    );
  }
  const { id, status, balance } = visit.invoice!;
  if (status === 'DRAFT') {
    await copyDetails(books, [id]);
    await issueDrafts(books, [{ id, date: books.today }]);
  }
  return { id, amount: balance };
}
