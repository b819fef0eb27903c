import * as z from 'zod';
import {
  BILLING_LIMITS,
  BOOKS,
  DateFilter,
  Method,
  Named,
  PayerName,
  Portion,
  PositiveMoney,
  Reason,
  VoucherCode,
} from './billing.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  Instant,
  ListQuery,
  Money,
  Nothing,
  pageOf,
  Percent,
  QueryBoolean,
  queryList,
  requiredText,
  text,
  Version,
  ExportFormat,
  UpdatedSince,
} from './fields.ts';

const InvoiceKind = z.enum(['INVOICE', 'CREDIT_NOTE']);
const InvoiceStatus = z.enum(['DRAFT', 'ISSUED', 'VOID']);

/** Derived from the status, the balance and the due date. */
export const INVOICE_STATES = [
  'DRAFT',
  'UNPAID',
  'PART_PAID',
  'OVERDUE',
  'PAID',
  'CREDITED',
  'WRITTEN_OFF',
  'VOID',
  'CREDIT_NOTE',
] as const;
export type InvoiceState = (typeof INVOICE_STATES)[number];
export const INVOICE_STATE_NAMES: Record<InvoiceState, string> = {
  DRAFT: 'Draft',
  UNPAID: 'Unpaid',
  PART_PAID: 'Part paid',
  OVERDUE: 'Overdue',
  PAID: 'Paid',
  CREDITED: 'Credited',
  WRITTEN_OFF: 'Written off',
  VOID: 'Void',
  CREDIT_NOTE: 'Credit note',
};

/** Which part of an appointment's price a line bills. */
export const Share = z.enum(['WHOLE', 'PAYER', 'CLIENT']);
export type Share = z.output<typeof Share>;

const SignedMoney = z.int().min(-Money.maxValue!).max(Money.maxValue!);
export const Quantity = z
  .number()
  .min(-1_000_000)
  .max(1_000_000)
  .multipleOf(0.0001, 'Use at most four decimals');

export const LineDetails = z.object({
  description: requiredText(500),
  quantity: Quantity,
  /** A line may be negative, as long as the invoice is not. */
  unitPrice: SignedMoney,
  taxRate: Percent,
  discount: Portion.nullish(),
  appointmentId: Id.nullish(),
  /** WHOLE, if left out. */
  share: Share.nullish(),
  productId: Id.nullish(),
  /** Whose takings it is: the appointment's practitioner, else this one, else the caller. */
  practitionerId: Id.nullish(),
});
export type LineDetails = z.output<typeof LineDetails>;

export const InvoiceDetails = z.object({
  /** May be left out only for an invoice to a contact that concerns no client. */
  clientId: Id.nullish(),
  /** A client or contact. If left out, whoever is billed for the client. */
  payerId: Id.nullish(),
  lines: z.array(LineDetails).min(1).max(BILLING_LIMITS.invoiceLines),
  /** If left out, the payer's terms set it on issue. */
  dueDate: clearable(CalendarDate),
  /** Such as an authorisation or order number. */
  reference: clearable(text(200)),
  note: clearable(text(2000)),
  /** The clinic's setting, if left out. */
  pricesIncludeTax: z.boolean().optional(),
  /** Off the whole invoice. A `discountCode` takes its place. */
  discount: Portion.nullish(),
  discountCode: clearable(VoucherCode),
});
export type InvoiceDetails = z.output<typeof InvoiceDetails>;

/** A credit note's quantities and amounts are negative. */
export const InvoiceLine = z.object({
  id: Id,
  description: z.string(),
  quantity: z.number(),
  unitPrice: z.int(),
  taxRate: z.number(),
  discount: Portion.nullable(),
  /** With its part of the invoice's discount. */
  discountAmount: z.int(),
  /** After discounts, and with tax if the invoice's prices include it. */
  amount: z.int(),
  net: z.int(),
  tax: z.int(),
  /** How much of `amount` credit notes have taken back. */
  credited: z.int(),
  appointmentId: Id.nullable(),
  share: Share.nullable(),
  serviceDate: CalendarDate.nullable(),
  productId: Id.nullable(),
  /** The gift or pack that this line sold. */
  voucherId: Id.nullable(),
  practitionerId: Id.nullable(),
  practitionerName: z.string().nullable(),
  registrationNumber: z.string().nullable(),
});
export type InvoiceLine = z.output<typeof InvoiceLine>;

const Sums = z.object({
  net: z.int(),
  tax: z.int(),
  total: z.int(),
  paid: z.int(),
  writtenOff: z.int(),
  /** Still to pay. */
  balance: z.int(),
});

export const InvoiceSummary = Sums.extend({
  id: Id,
  kind: InvoiceKind,
  status: InvoiceStatus,
  state: z.enum(INVOICE_STATES),
  number: z.string().nullable(),
  /** Of issue; for a draft, the day it was made. */
  date: CalendarDate,
  dueDate: CalendarDate.nullable(),
  clientId: Id.nullable(),
  /** These three carry today's names; `printed` has those on the document. */
  client: Named.nullable(),
  payer: PayerName,
  /** Null where the lines are several practitioners', or nobody's. */
  practitioner: Named.nullable(),
  reference: z.string().nullable(),
  credited: z.int(),
  /** An appointment on it has since been called off, or its fee is no longer owed. */
  outdated: z.boolean(),
  version: Version,
});
export type InvoiceSummary = z.output<typeof InvoiceSummary>;

/** Copied whenever a draft is saved, and for the last time on issue. */
export const Printed = z.object({
  currency: z.string(),
  locale: z.string(),
  clinicName: z.string(),
  clinicAddress: z.string().nullable(),
  clinicPhone: z.string().nullable(),
  clinicEmail: z.string().nullable(),
  taxNumber: z.string().nullable(),
  paymentDetails: z.string().nullable(),
  /** With `{number}` and `{amount}` still in it, since the amount is what is left to pay. */
  paymentLink: z.string().nullable(),
  footer: z.string().nullable(),
  payerName: z.string(),
  payerAddress: z.string().nullable(),
  clientName: z.string().nullable(),
  policyNumber: z.string().nullable(),
});

export const Invoice = InvoiceSummary.extend({
  /** For a credit note, its reason. */
  note: z.string().nullable(),
  pricesIncludeTax: z.boolean(),
  discount: Portion.nullable(),
  discountCode: z.string().nullable(),
  lines: z.array(InvoiceLine),
  taxes: z.array(z.object({ rate: z.number(), net: z.int(), tax: z.int() })),
  printed: Printed,
  /** For a credit note, the invoice that it corrects. */
  credits: z.object({ id: Id, number: z.string(), date: CalendarDate }).nullable(),
  /** What has changed its balance, oldest first. A negative amount raised it again. */
  settlements: z.array(
    z.object({
      kind: z.enum(['PAYMENT', 'CREDIT_NOTE', 'WRITE_OFF']),
      /** The payment's or credit note's. */
      id: Id.nullable(),
      number: z.string().nullable(),
      date: CalendarDate,
      amount: z.int(),
      method: Method.nullable(),
      note: z.string().nullable(),
    }),
  ),
  /** What the payer has paid and could put towards it. */
  payerCredit: z.int(),
  payerEmail: z.string().nullable(),
  voidedAt: Instant.nullable(),
  voidReason: z.string().nullable(),
});
export type Invoice = z.output<typeof Invoice>;

export const InvoiceFilter = DateFilter.extend({
  updatedSince: UpdatedSince,
  /** A number, a reference, or a client's or payer's name. */
  search: ListQuery.shape.search,
  state: queryList(z.enum(INVOICE_STATES)).optional(),
  status: InvoiceStatus.optional(),
  kind: InvoiceKind.optional(),
  /** Those about this client, and those billed to them. */
  clientId: Id.optional(),
  payerId: Id.optional(),
  practitionerId: Id.optional(),
  appointmentId: Id.optional(),
  /** If true, only those that are. */
  outdated: QueryBoolean.optional(),
});
export type InvoiceFilter = z.output<typeof InvoiceFilter>;

export const listInvoices = endpoint({
  method: 'GET',
  path: 'invoices',
  summary:
    'List invoices and credit notes, newest first; totals are of the issued ones on all pages',
  permission: 'billing.read',
  input: ListQuery.extend(InvoiceFilter.shape),
  output: pageOf(InvoiceSummary).extend({ totals: Sums.extend({ overdue: z.int() }) }),
  reads: ['billing', 'clients', 'contacts', 'diary'],
});

export const exportInvoices = endpoint({
  method: 'GET',
  path: 'exports/invoices',
  summary: 'The list of invoices as CSV or Excel',
  permission: 'billing.export',
  input: InvoiceFilter.extend({ format: ExportFormat }),
  output: Nothing,
  download: 'application/octet-stream',
});

export const readInvoice = endpoint({
  method: 'GET',
  path: 'invoices/:id',
  summary: 'One invoice or credit note',
  permission: 'billing.read',
  input: ById,
  output: Invoice,
  reads: ['billing', 'diary'],
});

export const createInvoice = endpoint({
  method: 'POST',
  path: 'invoices',
  summary: 'Draft an invoice, or with `issue` issue it at once',
  permission: 'billing.write',
  input: InvoiceDetails.extend({ issue: z.boolean().optional() }),
  output: Invoice,
  changes: BOOKS,
});

export const updateInvoice = endpoint({
  method: 'PATCH',
  path: 'invoices/:id',
  summary: 'Change a draft; `lines` replaces all its lines',
  permission: 'billing.write',
  input: InvoiceDetails.partial().extend({ id: Id, version: Version.optional() }),
  output: Invoice,
  changes: BOOKS,
});

export const deleteInvoice = endpoint({
  method: 'DELETE',
  path: 'invoices/:id',
  summary: 'Delete a draft',
  permission: 'billing.write',
  input: ById,
  output: Nothing,
  changes: BOOKS,
});

/** Today, if left out. Never in the future, or before the books' lock. */
export const EntryDate = CalendarDate.optional();
export const Ids = z.array(Id).min(1).max(BILLING_LIMITS.atOnce);

export const issueInvoice = endpoint({
  method: 'POST',
  path: 'invoices/:id/issue',
  summary: 'Give a draft the next number; from then on it never changes',
  permission: 'billing.write',
  input: z.object({ id: Id, date: EntryDate, version: Version.optional() }),
  output: Invoice,
  changes: BOOKS,
});

export const issueInvoices = endpoint({
  method: 'POST',
  path: 'invoices/issue',
  summary: 'Issue several drafts, all or none',
  permission: 'billing.write',
  input: z.object({ ids: Ids, date: EntryDate }),
  output: z.object({ items: z.array(InvoiceSummary) }),
  changes: BOOKS,
});

export const voidInvoice = endpoint({
  method: 'POST',
  path: 'invoices/:id/void',
  summary:
    'Void an invoice issued by mistake; it keeps its number, and what was paid becomes credit',
  permission: 'billing.write',
  input: z.object({ id: Id, reason: Reason }),
  output: Invoice,
  changes: BOOKS,
});

export const writeOffInvoice = endpoint({
  method: 'POST',
  path: 'invoices/:id/write-off',
  summary: 'Give up what is owed on an invoice, or a part of it',
  permission: 'billing.write',
  input: z.object({ id: Id, amount: PositiveMoney.optional(), reason: Reason }),
  output: Invoice,
  changes: BOOKS,
});

export const undoWriteOff = endpoint({
  method: 'DELETE',
  path: 'invoices/:id/write-off',
  summary: 'Take an invoice’s write-offs back, by a new entry',
  permission: 'billing.write',
  input: ById,
  output: Invoice,
  changes: BOOKS,
});

export const creditInvoice = endpoint({
  method: 'POST',
  path: 'invoices/:id/credit-notes',
  summary:
    'Issue a credit note: for an amount, for some lines, or with neither for all that is left',
  permission: 'billing.write',
  input: z.object({
    id: Id,
    /** With tax. */
    amount: PositiveMoney.optional(),
    /** Each `amount` is in the terms of the line's own; if left out, all that is left of it. */
    lines: z
      .array(z.object({ lineId: Id, amount: PositiveMoney.optional() }))
      .min(1)
      .max(BILLING_LIMITS.invoiceLines)
      .optional(),
    reason: Reason,
    /** Pay back what is then overpaid, the way it came. Otherwise it becomes the payer's credit. */
    refund: z.boolean().optional(),
  }),
  output: Invoice,
  changes: BOOKS,
});
