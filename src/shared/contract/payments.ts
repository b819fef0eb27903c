import * as z from 'zod';
import {
  BILLING_LIMITS,
  BOOKS,
  DateFilter,
  Method,
  Named,
  PayerName,
  PositiveMoney,
  Reason,
  Tender,
  Tenders,
} from './billing.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  Instant,
  ListQuery,
  Nothing,
  pageOf,
  queryList,
  text,
  ExportFormat,
  UpdatedSince,
} from './fields.ts';
import { EntryDate } from './invoices.ts';
import { Payer } from './payers.ts';

const PaymentKind = z.enum(['PAYMENT', 'REFUND', 'REVERSAL']);

/** The last two are the entries that take money back; the others, what became of a payment. */
export const PAYMENT_STATES = [
  'ALLOCATED',
  'CREDIT',
  'PART_REFUNDED',
  'REFUNDED',
  'REVERSED',
  'REFUND',
  'REVERSAL',
] as const;
export type PaymentState = (typeof PAYMENT_STATES)[number];
export const PAYMENT_STATE_NAMES: Record<PaymentState, string> = {
  ALLOCATED: 'Allocated',
  CREDIT: 'Holds credit',
  PART_REFUNDED: 'Part refunded',
  REFUNDED: 'Refunded',
  REVERSED: 'Reversed',
  REFUND: 'Refund',
  REVERSAL: 'Reversal',
};

export const PaymentSummary = z.object({
  id: Id,
  /** Runs through all the clinic's payments, refunds and reversals. */
  number: z.string(),
  kind: PaymentKind,
  state: z.enum(PAYMENT_STATES),
  method: Method,
  /** Money out is negative. */
  amount: z.int(),
  date: CalendarDate,
  createdAt: Instant,
  clientId: Id.nullable(),
  client: Named.nullable(),
  payer: PayerName,
  takenBy: Named.nullable(),
  reference: z.string().nullable(),
  note: z.string().nullable(),
  voucherId: Id.nullable(),
  /** For a refund or reversal, the payment that it concerns. */
  originalId: Id.nullable(),
  /** On no invoice. */
  credit: z.int(),
  /** What could still be refunded. */
  refundable: z.int(),
  /** The invoices that it pays now. */
  allocations: z.array(
    z.object({
      invoiceId: Id,
      number: z.string(),
      date: CalendarDate,
      clientId: Id.nullable(),
      clientName: z.string().nullable(),
      amount: z.int(),
      /** Still to pay on that invoice. */
      balance: z.int(),
    }),
  ),
});
export type PaymentSummary = z.output<typeof PaymentSummary>;

export const Payment = PaymentSummary.extend({
  /** Its refunds and reversals, oldest first. */
  returns: z.array(PaymentSummary),
  payerEmail: z.string().nullable(),
  payerAddress: z.string().nullable(),
});
export type Payment = z.output<typeof Payment>;

export const PaymentFilter = DateFilter.extend({
  updatedSince: UpdatedSince,
  /** A number, a reference, or a client's or payer's name. */
  search: ListQuery.shape.search,
  state: queryList(z.enum(PAYMENT_STATES)).optional(),
  method: queryList(Method).optional(),
  clientId: Id.optional(),
  payerId: Id.optional(),
  /** Those that went to an invoice with this practitioner's work on it. */
  practitionerId: Id.optional(),
  invoiceId: Id.optional(),
});
export type PaymentFilter = z.output<typeof PaymentFilter>;

/** Gift vouchers are no money, and are in `byVoucher` alone. */
export const Takings = z.object({
  /** Less what was reversed. */
  taken: z.int(),
  refunded: z.int(),
  /** `taken` less `refunded`. */
  received: z.int(),
  byVoucher: z.int(),
});

export const listPayments = endpoint({
  method: 'GET',
  path: 'payments',
  summary: 'List payments, refunds and reversals, newest first; totals are of all pages',
  permission: 'billing.read',
  input: ListQuery.extend(PaymentFilter.shape),
  output: pageOf(PaymentSummary).extend({ totals: Takings.extend({ credit: z.int() }) }),
  reads: ['billing', 'clients', 'contacts'],
});

export const exportPayments = endpoint({
  method: 'GET',
  path: 'exports/payments',
  summary: 'The list of payments as CSV or Excel',
  permission: 'billing.export',
  input: PaymentFilter.extend({ format: ExportFormat }),
  output: Nothing,
  download: 'application/octet-stream',
});

export const readPayment = endpoint({
  method: 'GET',
  path: 'payments/:id',
  summary: 'One payment, refund or reversal',
  permission: 'billing.read',
  input: ById,
  output: Payment,
  reads: ['billing'],
});

/** Without an `amount`, as much as the invoice needs, in the order given. */
const Allocations = z
  .array(z.object({ invoiceId: Id, amount: PositiveMoney.optional() }))
  .max(BILLING_LIMITS.atOnce);
export type Allocations = z.output<typeof Allocations>;

/** What goes to no invoice is the payer's credit. The invoices must all be one payer's. */
export const PaymentPurpose = z.object({
  clientId: Id.nullish(),
  /** If left out, the invoices' payer, or else whoever is billed for the client. */
  payerId: Id.nullish(),
  invoiceId: Id.nullish(),
  allocations: Allocations.optional(),
  date: EntryDate,
  note: clearable(text(500)),
});
export type PaymentPurpose = z.output<typeof PaymentPurpose>;

export const takePayment = endpoint({
  method: 'POST',
  path: 'payments',
  summary: 'Record a payment: on one invoice, across several, or in advance',
  permission: 'billing.write',
  input: PaymentPurpose.extend(Tender.shape),
  output: Payment,
  changes: BOOKS,
});

export const takeSplitPayment = endpoint({
  method: 'POST',
  path: 'payments/split',
  summary: 'Record a payment made by several methods, all or none; each part is a payment',
  permission: 'billing.write',
  input: PaymentPurpose.extend({ payments: Tenders.min(1) }),
  output: z.object({ items: z.array(PaymentSummary) }),
  changes: BOOKS,
});

export const refundPayment = endpoint({
  method: 'POST',
  path: 'payments/:id/refund',
  summary:
    'Pay money back: first the payment’s credit, then off its invoices, which are owed again',
  permission: 'billing.write',
  input: z.object({
    id: Id,
    /** All that is refundable, if left out. */
    amount: PositiveMoney.optional(),
    /** The payment's own, if left out. What came from a voucher goes back on it. */
    method: Method.optional(),
    reason: Reason,
    date: EntryDate,
  }),
  output: Payment,
  changes: BOOKS,
});

export const reversePayment = endpoint({
  method: 'POST',
  path: 'payments/:id/reverse',
  summary: 'Cancel a payment or refund that never happened, by an opposite entry on its own day',
  permission: 'billing.write',
  input: z.object({ id: Id, reason: Reason }),
  output: Payment,
  changes: BOOKS,
});

export const unallocatePayment = endpoint({
  method: 'POST',
  path: 'payments/:id/unallocate',
  summary: 'Take a payment off an invoice; the money becomes the payer’s credit',
  permission: 'billing.write',
  input: z.object({ id: Id, invoiceId: Id }),
  output: Payment,
  changes: BOOKS,
});

export const applyCredit = endpoint({
  method: 'POST',
  path: 'payers/:id/apply-credit',
  summary: 'Put a payer’s credit towards the given invoices, or else their oldest',
  permission: 'billing.write',
  input: z.object({ id: Id, allocations: Allocations.min(1).optional() }),
  output: Payer.extend({ applied: z.int() }),
  changes: BOOKS,
});
