import { sql, type RawBuilder } from 'kysely';
import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import { conflict, notFound } from '../../../../shared/errors.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { type Condition } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { todayOf, type BillingContext } from '../books/open-books.ts';
import { seesInvoice } from '../books/sight.ts';
import { member, person } from '../books/sql.ts';
import { isOutdated } from './outdated.ts';

/** On `invoices i`. */
export function invoiceState(ctx: BillingContext): RawBuilder<unknown> {
  return sql`case
    when i.status <> 'ISSUED' then i.status::text
    when i.kind = 'CREDIT_NOTE' then 'CREDIT_NOTE'
    when i.balance > 0 and i.due_date < ${todayOf(ctx)} then 'OVERDUE'
    when i.balance > 0 then case when i.paid > 0 then 'PART_PAID' else 'UNPAID' end
    when i.written_off > 0 then 'WRITTEN_OFF'
    when i.credited > 0 and i.paid = 0 then 'CREDITED'
    else 'PAID' end`;
}

const newestFirst = sql`order by i.date desc, i.created_at desc, i.sequence desc, i.id`;

export function selectInvoiceIds(ctx: BillingContext, where: Condition): RawBuilder<unknown> {
  return sql`(select id from invoices i where ${where} and ${seesInvoice(ctx)} ${newestFirst})`;
}

/** The invoices that the caller may see, newest first. */
export function selectInvoices(
  ctx: BillingContext,
  where: Condition,
  window: RawBuilder<unknown> = sql``,
): Promise<InvoiceSummary[]> {
  return rowsOf(
    ctx,
    sql`
      select i.id, i.kind, i.status, ${invoiceState(ctx)} as state, i.number, i.date, i.due_date, i.client_id,
        i.reference, i.net, i.tax, i.total, i.paid, i.credited, i.written_off, i.balance, i.version,
        ${isOutdated()} as outdated,
        ${person('i.client_id')} as client, ${person('i.payer_id')} as payer,
        ${member('i.practitioner_id')} as practitioner
      from (select * from invoices i where ${where} and ${seesInvoice(ctx)} ${newestFirst} ${window}) i
      ${newestFirst}`,
  );
}

/** In the order of the ids. */
export async function findInvoices(ctx: BillingContext, ids: string[]): Promise<InvoiceSummary[]> {
  const found = new Map(
    (await selectInvoices(ctx, isAmong('i.id', ids))).map((invoice) => [invoice.id, invoice]),
  );
  return ids.map((id) => {
    const invoice = found.get(id);
    if (!invoice) throw notFound('invoice');
    return invoice;
  });
}

export async function findInvoice(ctx: BillingContext, id: string): Promise<InvoiceSummary> {
  return (await findInvoices(ctx, [id]))[0]!;
}

export function assertDraft({ status, number }: InvoiceSummary): void {
  if (status === 'DRAFT') return;
  throw conflict(
    'ALREADY_ISSUED',
    `${number} has been issued, and never changes. A credit note corrects it.`,
  );
}

/** Only an issued invoice can be paid, credited, written off or voided. */
export function assertIssued({ kind, status, number }: InvoiceSummary): void {
  if (status === 'DRAFT')
    throw conflict('NOT_ISSUED', 'This invoice is still a draft. Issue it first.');
  if (status === 'VOID') throw conflict('INVOICE_VOID', `${number} is void.`);
  if (kind === 'CREDIT_NOTE')
    throw conflict('IS_CREDIT_NOTE', `${number} is a credit note, not an invoice.`);
}
