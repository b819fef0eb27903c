import { randomUUID } from 'node:crypto';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/invoices.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { totalsOf } from '../../../../shared/pricing.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { inWords, openBooks, type BillingContext, type Books } from '../books/open-books.ts';
import { undoSale } from '../vouchers/undo-sale.ts';
import {
  creditLines,
  creditNet,
  creditTotal,
  type Credit,
  type Remainder,
} from './credit-rules.ts';
import { insertDrafts, type Draft } from './drafts.ts';
import { issueDrafts } from './issue-drafts.ts';
import { makeRoom } from './make-room.ts';
import { loadInvoice, type StoredLine } from './read-invoice.ts';
import { assertIssued } from './select-invoices.ts';

type Request = Input<typeof contract.creditInvoice>;

/** Resolves to the credit note. */
export async function creditInvoice(
  ctx: BillingContext,
  request: Request,
): Promise<contract.Invoice> {
  const books = await openBooks(ctx);
  const invoice = await loadInvoice(ctx, request.id);
  assertIssued(invoice);
  const lines = new Map(invoice.lines.map((line: StoredLine) => [line.id, line]));
  const credits = await chooseCredits(books, invoice, [...lines.values()], request);
  const { total } = totalsOf(credits);
  const creditable = invoice.total - invoice.credited;
  if (total > creditable || total < Math.min(creditable, 1) || credits.length === 0)
    throw tooMuch(books, invoice);

  await makeRoom(books, invoice, total, request);
  const { clientId, payer, pricesIncludeTax, reference } = invoice;
  const note: Draft = {
    ...{ id: randomUUID(), creditsInvoiceId: invoice.id, note: request.reason },
    ...{ clientId, payer, pricesIncludeTax, reference },
    lines: credits.map((credit) => negated(lines.get(credit.id)!, credit)),
  };
  await insertDrafts(books, [note]);
  await issueDrafts(books, [{ id: note.id, date: books.today }], 'CREDIT_NOTE');

  const emptied = credits.filter(
    ({ id, amount }) => lines.get(id)!.credited + amount === lines.get(id)!.amount,
  );
  await ctx.db
    .updateTable('charges')
    .set({ credited: true })
    .where(
      isAmong(
        'lineId',
        emptied.map(({ id }) => id),
      ),
    )
    .execute();
  return loadInvoice(ctx, note.id);
}

function tooMuch(books: Books, { total, credited, number }: contract.Invoice): Error {
  return conflict(
    'MORE_THAN_LEFT',
    `${inWords(books, total - credited)} of ${number} is left to credit.`,
  );
}

async function chooseCredits(
  books: Books,
  invoice: contract.Invoice,
  lines: StoredLine[],
  { amount, lines: chosen, reason }: Request,
): Promise<Credit[]> {
  if (amount !== undefined && chosen)
    throw badInput('amount', 'Give an amount or some lines, not both.');
  const { pricesIncludeTax } = invoice;
  const creditable = invoice.total - invoice.credited;
  const left = lines.map(({ id, taxRate, ...line }): Remainder => ({
    ...{ id, taxRate },
    amount: line.amount - line.credited,
    tax: line.tax - line.creditedTax,
  }));

  const { voucherId } = lines[0]!;
  if (voucherId) {
    const credit = creditNet(
      left[0]!,
      await undoSale(books, voucherId, 'REFUNDED', reason),
      pricesIncludeTax,
    );
    const unspent = credit.net + credit.tax;
    if (unspent === 0) throw conflict('VOUCHER_USED', 'Nothing is left of this voucher to refund.');
    if ((amount ?? unspent) === unspent && (chosen?.[0]?.amount ?? credit.amount) === credit.amount)
      return [credit];
    throw conflict(
      'WHOLE_VOUCHER',
      `A voucher’s sale is credited for all that is unspent: ${inWords(books, unspent)}.`,
    );
  }

  if (amount !== undefined && amount > creditable) throw tooMuch(books, invoice);
  if (amount !== undefined && amount < creditable)
    return creditTotal(left, amount, pricesIncludeTax);
  if (chosen) return creditLines(left, chosenAmounts(books, left, chosen), pricesIncludeTax);
  if (creditable === 0) return [];
  // A line that was free from the start goes with the rest, so that its appointment is let go.
  const open = left.filter(
    (line, index) => line.amount !== 0 || line.tax !== 0 || lines[index]!.amount === 0,
  );
  return open.map((line) => ({
    ...line,
    net: pricesIncludeTax ? line.amount - line.tax : line.amount,
  }));
}

function chosenAmounts(
  books: Books,
  left: Remainder[],
  chosen: NonNullable<Request['lines']>,
): Map<string, number> {
  const amounts = new Map<string, number>();
  for (const [index, { lineId, amount }] of chosen.entries()) {
    const line = left.find(({ id }) => id === lineId);
    if (!line || amounts.has(lineId))
      throw badInput(`lines.${index}.lineId`, 'Name each line of this invoice once.');
    if (line.amount === 0 || (amount ?? 0) > Math.abs(line.amount)) {
      throw badInput(
        `lines.${index}.amount`,
        `${inWords(books, line.amount)} of this line is left to credit.`,
      );
    }
    amounts.set(lineId, amount === undefined ? line.amount : amount * Math.sign(line.amount));
  }
  return amounts;
}

function negated(line: StoredLine, { amount, net, tax }: Credit): Draft['lines'][number] {
  const {
    description,
    taxRate,
    practitionerId,
    appointmentId,
    share,
    serviceId,
    serviceDate,
    productId,
    voucherId,
  } = line;
  const shown =
    amount === line.amount
      ? {
          quantity: -line.quantity,
          unitPrice: line.unitPrice,
          discountAmount: -line.discountAmount,
        }
      : { quantity: -1, unitPrice: amount, discountAmount: 0 };
  return {
    ...{
      description,
      taxRate,
      practitionerId,
      appointmentId,
      share,
      serviceId,
      serviceDate,
      productId,
      voucherId,
    },
    ...shown,
    ...{ creditsLineId: line.id, amount: -amount, net: -net, tax: -tax },
  };
}
