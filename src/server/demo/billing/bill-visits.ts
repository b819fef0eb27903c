import type { Tender } from '../../../shared/contract/billing.ts';
import { sum, totalsOf } from '../../../shared/pricing.ts';
import {
  draftFor,
  findBillables,
  insertDrafts,
  issueDrafts,
  openBooks,
  receive,
  takePayment,
  type BillableShare,
  type Receipt,
} from '../../features/billing/index.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Chance } from '../chance.ts';

interface Run {
  from: string | undefined;
  to: string;
  daysAgo: number;
}

/** Each share is invoiced on the day of its visit. Most clients pay as they leave. */
export async function billVisits(
  ctx: ClinicContext,
  chance: Chance,
  { from, to, daysAgo }: Run,
): Promise<void> {
  const books = await openBooks(ctx);
  // The latest claims and fees, and a few visits, are left for the reader to invoice.
  const isLeft = ({ caseId, status }: BillableShare): boolean =>
    daysAgo < 7 && (caseId !== null || status !== 'COMPLETED' || chance.happens(0.08));
  const shares = (await findBillables(books, { from, to })).filter((share) => !isLeft(share));
  if (shares.length === 0) return;
  const drafts = shares.map((share) => draftFor(books, [share]));
  await insertDrafts(books, drafts);
  await issueDrafts(
    books,
    drafts.map(({ id }, index) => ({ id, date: shares[index]!.serviceDate })),
  );

  const receipts = drafts.flatMap(({ id, payer, clientId, lines }, index): Receipt[] => {
    const { caseId, serviceDate: date, status } = shares[index]!;
    const unpaid = (daysAgo < 45 ? 0.06 : 0.003) * (status === 'COMPLETED' ? 1 : 5);
    if (caseId || chance.happens(unpaid)) return [];
    const amount = totalsOf(lines).total;
    return [
      {
        payer,
        clientId,
        date,
        tenders: tendersFor(chance, amount, daysAgo),
        invoices: [{ id, amount }],
      },
    ];
  });
  await receive(books, receipts);
}

function tendersFor(chance: Chance, amount: number, daysAgo: number): Tender[] {
  const cash: Tender = { method: 'CASH', amount: 2000 };
  if (amount > cash.amount && chance.happens(0.03))
    return [cash, { method: 'CARD', amount: amount - cash.amount }];
  if (amount > cash.amount && daysAgo < 30 && chance.happens(0.03)) return [cash];
  return [
    {
      method: chance.happens(0.78) ? 'CARD' : chance.pick(['CASH', 'CASH', 'TRANSFER'] as const),
      amount,
    },
  ];
}

/** Each insurer pays its claims up to a date in one transfer, and now and then overlooks one. */
export async function remit(ctx: ClinicContext, until: string, chance: Chance): Promise<void> {
  const claims = await ctx.db
    .selectFrom('invoices')
    .innerJoin('contacts', 'contacts.id', 'payerContactId')
    .select(['invoices.id as invoiceId', 'payerId', 'balance as amount'])
    .where((eb) => eb.and({ 'contacts.kind': 'INSURER', status: 'ISSUED' }))
    .where('balance', '>', 0)
    .where('date', '<=', until)
    .orderBy('sequence')
    .execute();
  for (const payerId of new Set(claims.map((claim) => claim.payerId))) {
    const allocations = claims.filter((claim) => claim.payerId === payerId && chance.happens(0.95));
    const amount = sum(allocations.map((claim) => claim.amount));
    const reference = `Remittance ${chance.between(40_000, 49_999)}`;
    if (amount > 0)
      await takePayment(ctx, { payerId, method: 'TRANSFER', amount, reference, allocations });
  }
}
