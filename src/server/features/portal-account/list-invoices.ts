import { sql, type NotNull } from 'kysely';
import type { Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-account.ts';
import { dateInZone } from '../../../shared/time.ts';
import { paymentLinkOf } from '../billing-documents/index.ts';
import type { PortalContext } from '../portal/index.ts';

/** Which invoices are the login's is for the database to say: see `portal_payers`. */
export async function listOwnInvoices(
  { db, now, clinic }: PortalContext,
  { page, pageSize }: contract.Paging,
): Promise<Output<typeof contract.listOwnInvoices>> {
  const today = dateInZone(now, clinic.timeZone);
  const sums = await db
    .selectFrom('invoices')
    .select(sql<number>`count(*)`.as('total'))
    .select(sql<number>`coalesce(sum(balance), 0)::bigint`.as('leftToPay'))
    .executeTakeFirstOrThrow();
  const invoices = await db
    .selectFrom('invoices')
    .select(['id', 'clientId', 'kind', 'number', 'date', 'dueDate', 'total', 'paid', 'balance'])
    .select(['currency', 'paymentDetails', 'paymentLink'])
    .orderBy(sql`balance = 0`)
    .orderBy('date', 'desc')
    .orderBy('sequence', 'desc')
    .orderBy('id')
    .limit(pageSize)
    .offset((page - 1) * pageSize)
    .$narrowType<{ clientId: NotNull; number: NotNull; currency: NotNull }>()
    .execute();

  const items = invoices.map((invoice) => {
    const isOwed = invoice.balance > 0;
    return {
      ...invoice,
      isOverdue: isOwed && invoice.dueDate !== null && invoice.dueDate < today,
      paymentDetails: isOwed ? invoice.paymentDetails : null,
      paymentLink: isOwed ? (paymentLinkOf(invoice) ?? null) : null,
    };
  });
  return { ...sums, items };
}
