import {
  VOUCHER_KIND_NAMES,
  type Voucher,
  type VoucherDetails,
} from '../../../../shared/contract/vouchers.ts';
import type { PayerName } from '../../../../shared/contract/billing.ts';
import { badInput } from '../../../../shared/errors.ts';
import { ratesOf, totalsOf } from '../../../../shared/pricing.ts';
import { findServices } from '../books/find-services.ts';
import { openBooks, type BillingContext, type Books } from '../books/open-books.ts';
import { actingPractitioner } from '../books/sight.ts';
import { insertDrafts, priceDraft } from '../invoices/drafts.ts';
import { issueDrafts } from '../invoices/issue-drafts.ts';
import { findPayer } from '../payers/find-payer.ts';
import { assertWithinDue, receive } from '../payments/receive.ts';
import { checkExpiry, checkVoucher, setHolders } from './check-voucher.ts';
import { newCode } from './codes.ts';
import { insertEntries } from './entries.ts';
import { readVoucher } from './read-voucher.ts';

export async function createVoucher(
  ctx: BillingContext,
  details: VoucherDetails,
): Promise<Voucher> {
  const { kind, name, recipientName, message, expiresOn, amount, percent, buyerId } = details;
  checkVoucher(details);
  const books = await openBooks(ctx);
  checkExpiry(books, expiresOn);
  const payer = buyerId && (await findPayer(ctx, { clientId: buyerId }));
  const services = await findServices(ctx, details.serviceIds ?? []);

  const { id } = await ctx.db
    .insertInto('vouchers')
    .values({
      ...{ kind, name, recipientName, message, expiresOn, percent },
      code: newCode(),
      amount: percent ? null : (amount ?? 0),
      uses: details.sessions ?? details.maxUses,
      serviceIds: services.map((service) => service.id),
      buyerClientId: buyerId,
      issuedOn: books.today,
      createdAt: ctx.now.toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const holderIds = details.holderIds?.length
    ? details.holderIds
    : kind === 'PACK' && buyerId && [buyerId];
  if (holderIds) await setHolders(books, id, holderIds);

  if (payer) await sell(books, id, details, payer, services);
  else
    await insertEntries(books, [
      { voucherId: id, event: 'GIVEN', amount: kind === 'GIFT' ? amount : 0 },
    ]);
  await ctx.audit('voucher.created', id, { kind });
  return readVoucher(ctx, { id });
}

/** The sale has an invoice to itself. Its code is not on it, since others may read that. */
async function sell(
  books: Books,
  voucherId: string,
  { kind, name, amount, sessions, buyerId, payments = [], ...details }: VoucherDetails,
  payer: PayerName,
  services: { name: string; taxRate: number }[],
): Promise<void> {
  const rates = ratesOf(services);
  if (details.taxRate === undefined && rates.length > 1) {
    throw badInput('taxRate', 'These services are taxed differently. Choose the pack’s rate.');
  }
  const contents =
    kind === 'PACK' && `${sessions} × ${services.map((service) => service.name).join(' or ')}`;
  const clientId = buyerId!;
  const draft = priceDraft({ clientId, payer, pricesIncludeTax: books.settings.pricesIncludeTax }, [
    {
      description: [VOUCHER_KIND_NAMES[kind], name ?? contents]
        .filter(Boolean)
        .join(': ')
        .slice(0, 500),
      ...{ quantity: 1, unitPrice: amount!, taxRate: details.taxRate ?? rates[0] ?? 0 },
      ...{ voucherId, practitionerId: actingPractitioner(books) },
    },
  ]);
  const { net, total } = totalsOf(draft.lines);
  assertWithinDue(books, payments, total);
  const date = books.today;
  await insertDrafts(books, [draft]);
  await issueDrafts(books, [{ id: draft.id, date }]);
  await insertEntries(books, [
    { voucherId, event: 'SOLD', amount: net, invoiceId: draft.id, clientId },
  ]);
  await receive(books, [
    { payer, clientId, date, tenders: payments, invoices: [{ id: draft.id, amount: total }] },
  ]);
}
