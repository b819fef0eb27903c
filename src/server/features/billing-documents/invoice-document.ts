import { formatFor } from '../../../shared/format.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { readInvoice } from '../billing/index.ts';
import type { BillingDocument } from './billing-document.ts';
import { invoiceContent } from './invoice-content.ts';

/** Made of the invoice's own copy, so that no later change to a client or the clinic shows. */
export async function invoiceDocument(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<BillingDocument> {
  const invoice = await readInvoice(ctx, { id });
  const { logoKey } = await ctx.db
    .selectFrom('invoices')
    .select('logoKey')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { printed, status, number, balance, dueDate } = invoice;
  const format = formatFor({ ...printed, timeZone: ctx.clinic.timeZone });
  const kind = invoice.kind === 'INVOICE' ? 'Invoice' : 'Credit note';
  const title = number ? `${kind} ${number}` : 'Draft invoice';
  const owed =
    balance > 0 && dueDate ? ` ${format.money(balance)} is due by ${format.date(dueDate)}.` : '';

  return {
    kind: 'INVOICE',
    clientId: invoice.client?.id,
    fileName: title,
    recipientId: invoice.payer.id,
    summary: `${title}, for ${format.money(Math.abs(invoice.total))}, is attached.${owed}`,
    unmailable: {
      DRAFT: 'Issue the invoice first.',
      VOID: 'This invoice is void.',
      ISSUED: undefined,
    }[status],
    pdf: {
      title,
      letterhead: {
        name: printed.clinicName,
        address: printed.clinicAddress,
        phone: printed.clinicPhone,
        email: printed.clinicEmail,
        logoKey,
      },
      content: invoiceContent(invoice, title, format),
      footer: `${printed.clinicName} · ${title}`,
      watermark: status === 'ISSUED' ? undefined : status,
      createdAt: invoice.date,
    },
  };
}
