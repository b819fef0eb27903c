import { sql } from 'kysely';
import {
  Printed,
  type Invoice,
  type InvoiceLine,
  type InvoiceSummary,
} from '../../../../shared/contract/invoices.ts';
import { totalsOf } from '../../../../shared/pricing.ts';
import { rowOf, rowsOf } from '../../../platform/database/rows.ts';
import { auditOpening } from '../../clients/index.ts';
import type { BillingContext } from '../books/open-books.ts';
import { openItems } from '../payers/balances.ts';
import { paymentNumber } from '../payments/select-payments.ts';
import { writeCode } from '../vouchers/codes.ts';
import { findInvoice } from './select-invoices.ts';

type Details = Omit<Invoice, keyof InvoiceSummary | 'lines' | 'taxes' | 'printed' | 'settlements'>;

export interface StoredLine extends InvoiceLine {
  serviceId: string | null;
  creditedTax: number;
}

export async function readInvoice(ctx: BillingContext, { id }: { id: string }): Promise<Invoice> {
  const invoice = await loadInvoice(ctx, id);
  await auditOpening(ctx, 'invoice.opened', id);
  return invoice;
}

export async function loadInvoice(
  ctx: BillingContext,
  id: string,
): Promise<Invoice & { lines: StoredLine[] }> {
  const summary = await findInvoice(ctx, id);
  const details = await rowOf<Details>(
    ctx,
    sql`
      select i.*,
        (select code from vouchers where id = i.discount_voucher_id) as discount_code,
        (select json_build_object('id', id, 'number', number, 'date', date)
          from invoices where id = i.credits_invoice_id) as credits,
        (select coalesce(sum(credit), 0) from ${openItems(ctx)} items where payer_id = ${summary.payer.id}) as payer_credit,
        (select email from payers where id = i.payer_id) as payer_email
      from invoices i where i.id = ${id}`,
  );
  const lines = await loadLines(ctx, id);
  return {
    ...details,
    ...summary,
    discountCode: details.discountCode && writeCode(details.discountCode),
    printed: Printed.parse(details),
    lines,
    taxes: totalsOf(lines).taxes,
    settlements: await loadSettlements(ctx, id),
  };
}

function loadLines(ctx: BillingContext, id: string): Promise<StoredLine[]> {
  return rowsOf(
    ctx,
    sql`
      select l.*, taken.* from invoice_lines l, lateral (
        select coalesce(-sum(amount), 0) as credited, coalesce(-sum(tax), 0) as credited_tax
        from invoice_lines where credits_line_id = l.id
      ) taken
      where l.invoice_id = ${id} order by l.position`,
  );
}

function loadSettlements(ctx: BillingContext, id: string): Promise<Invoice['settlements']> {
  return rowsOf(
    ctx,
    sql`
      select * from (
        select 'PAYMENT' as kind, p.id, ${paymentNumber} as number, a.date, a.amount, p.method, p.reference as note,
          a.created_at, a.id as position
        from allocations a join payments p on p.id = a.payment_id where a.invoice_id = ${id}
        union all
        select 'CREDIT_NOTE', id, number, date, -total, null, note, created_at, 0
        from invoices where credits_invoice_id = ${id}
        union all
        select 'WRITE_OFF', null, null, date, amount, null, reason, created_at, id
        from write_offs where invoice_id = ${id}
      ) entries
      order by date, created_at, amount < 0, kind = 'CREDIT_NOTE', position`,
  );
}
