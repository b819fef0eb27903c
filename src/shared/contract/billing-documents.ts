import * as z from 'zod';
import { DateFilter } from './billing.ts';
import { endpoint } from './endpoint.ts';
import { ById, clearable, Email, Nothing, text } from './fields.ts';

export const DOCUMENT_MAILS_PER_HOUR = 1000;

const asPdf = { method: 'GET', output: Nothing, download: 'application/pdf' } as const;

export const Mailing = z.object({
  /** If left out, the payer's address, or a voucher's buyer's. */
  email: clearable(Email),
  /** Stands above the standard wording. */
  message: clearable(text(2000)),
});
export type Mailing = z.output<typeof Mailing>;

const byMail = {
  method: 'POST',
  output: z.object({ email: z.string() }),
  message: 'The mail is on its way',
} as const;

export const invoicePdf = endpoint({
  ...asPdf,
  path: 'invoices/:id/pdf',
  summary: 'An invoice or credit note as a PDF',
  permission: 'billing.read',
  input: ById,
});

export const mailInvoice = endpoint({
  ...byMail,
  path: 'invoices/:id/mail',
  summary: 'Mail an issued invoice or a credit note',
  permission: 'billing.write',
  input: ById.extend(Mailing.shape),
});

export const receiptPdf = endpoint({
  ...asPdf,
  path: 'payments/:id/pdf',
  summary: 'The receipt for a payment or refund as a PDF',
  permission: 'billing.read',
  input: ById,
});

export const mailReceipt = endpoint({
  ...byMail,
  path: 'payments/:id/mail',
  summary: 'Mail the receipt for a payment or refund',
  permission: 'billing.write',
  input: ById.extend(Mailing.shape),
});

export const statementPdf = endpoint({
  ...asPdf,
  path: 'payers/:id/statement/pdf',
  summary: 'A payer’s statement as a PDF',
  permission: 'billing.read',
  input: ById.extend(DateFilter.shape),
});

export const mailStatement = endpoint({
  ...byMail,
  path: 'payers/:id/statement/mail',
  summary: 'Mail a payer’s statement',
  permission: 'billing.write',
  input: ById.extend(DateFilter.shape).extend(Mailing.shape),
});

export const voucherPdf = endpoint({
  ...asPdf,
  path: 'vouchers/:id/pdf',
  summary: 'A voucher as a PDF, to print',
  permission: 'vouchers.read',
  input: ById,
});

export const mailVoucher = endpoint({
  ...byMail,
  path: 'vouchers/:id/mail',
  summary: 'Mail a voucher that can still be used',
  permission: 'vouchers.write',
  input: ById.extend(Mailing.shape),
});
