// What invoices, payments and vouchers share: settings, products and payers.
import * as z from 'zod';
import type { Topic } from '../topics.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  ListQuery,
  Money,
  Nothing,
  pageOf,
  Percent,
  QueryBoolean,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';

export const BILLING_LIMITS = {
  invoiceLines: 200,
  /** Appointments invoiced, drafts issued or invoices paid by one request. */
  atOnce: 500,
  paymentParts: 10,
  packHolders: 20,
  termDays: 365,
} as const;

/** Whatever moves money can change a voucher, and an appointment's payment status. */
export const BOOKS: Topic[] = ['billing', 'vouchers', 'diary'];

export const PositiveMoney = Money.min(1, 'Enter an amount above zero');
export const Reason = clearable(text(500));
const TermDays = z.int().min(0).max(BILLING_LIMITS.termDays);

export const Portion = z.union(
  [z.strictObject({ percent: Percent }), z.strictObject({ amount: Money })],
  'Give either a percent from 0 to 100 or an amount',
);

export const Named = z.object({ id: Id, name: z.string() });
export type Named = z.output<typeof Named>;

/** A payer's id is that of the client or the contact. */
export const PayerName = Named.extend({ kind: z.enum(['CLIENT', 'CONTACT']) });
export type PayerName = z.output<typeof PayerName>;

export const METHODS = ['CARD', 'CASH', 'TRANSFER', 'CHEQUE', 'OTHER', 'VOUCHER'] as const;
export const Method = z.enum(METHODS);
export type Method = z.output<typeof Method>;
export const METHOD_NAMES: Record<Method, string> = {
  CARD: 'Card',
  CASH: 'Cash',
  TRANSFER: 'Bank transfer',
  CHEQUE: 'Cheque',
  OTHER: 'Other',
  VOUCHER: 'Gift voucher',
};

/** As typed: case, spaces, dashes, O for 0 and I or L for 1 do not matter. */
export const VoucherCode = requiredText(40);

/** One way of paying, or one part of a payment that is split over several. */
export const Tender = z.object({
  method: Method,
  amount: PositiveMoney,
  /** With the method VOUCHER. */
  voucherCode: clearable(VoucherCode),
  reference: clearable(text(200)),
});
export type Tender = z.output<typeof Tender>;
export const Tenders = z.array(Tender).max(BILLING_LIMITS.paymentParts);

/** Both ends are included. */
export const DateFilter = z.object({ from: CalendarDate.optional(), to: CalendarDate.optional() });

const Prefix = text(20).regex(
  /(^|\D)$/,
  'End with a letter or a dash, so that the number stands apart',
);

const SettingsFields = z.object({
  invoicePrefix: Prefix,
  /** Fixed once an invoice is issued. */
  firstInvoiceNumber: z.int().min(1).max(1_000_000_000),
  creditNotePrefix: Prefix,
  /** Nothing can be dated, or voided, before this day. */
  lockedBefore: CalendarDate.nullable(),
  /** Days to pay, for a payer without terms of their own. */
  termDays: TermDays,
  taxNumber: z.string().nullable(),
  paymentDetails: z.string().nullable(),
  /** `{number}` and `{amount}` in it are filled in for each invoice. */
  paymentLink: z.string().nullable(),
  footer: z.string().nullable(),
  staffCheckOut: z.boolean(),
  /** A percentage is of the appointment's price. */
  lateCancellationFee: Portion.nullable(),
  noShowFee: Portion.nullable(),
});

export const BillingSettings = SettingsFields.extend({
  /** An invoice has been issued, so the first number is fixed. */
  numberingStarted: z.boolean(),
  version: Version,
});
export type BillingSettings = z.output<typeof BillingSettings>;

export function documentNumber(prefix: string, sequence: number): string {
  return prefix + String(sequence).padStart(4, '0');
}

export const readBillingSettings = endpoint({
  method: 'GET',
  path: 'billing-settings',
  summary: 'Numbering, terms, fees and what is printed on invoices',
  permission: 'services.names',
  input: Nothing,
  output: BillingSettings,
  reads: ['billing-settings'],
});

export const updateBillingSettings = endpoint({
  method: 'PATCH',
  path: 'billing-settings',
  summary: 'Change the billing settings; issued invoices stay as they are',
  permission: 'billing.settings',
  input: SettingsFields.extend({
    lockedBefore: clearable(CalendarDate),
    taxNumber: clearable(text(100)),
    paymentDetails: clearable(text(1000)),
    paymentLink: clearable(
      text(500).regex(/^https:\/\/\S+$/, 'Use an address that starts with https://'),
    ),
    footer: clearable(text(1000)),
    version: Version,
  }).partial(),
  output: BillingSettings,
  changes: ['billing-settings', 'billing'],
});

const ProductDetails = z.object({
  name: requiredText(200),
  price: Money,
  /** The clinic's default rate, if left out. */
  taxRate: Percent.optional(),
});

export const Product = Named.extend({
  price: z.int(),
  taxRate: z.number(),
  archived: z.boolean(),
  version: Version,
});
export type Product = z.output<typeof Product>;

export const listProducts = endpoint({
  method: 'GET',
  path: 'products',
  summary: 'List the things that the clinic sells, by name',
  permission: 'check-out',
  exportedWith: 'billing.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    archived: QueryBoolean.default(false),
  }),
  output: pageOf(Product),
  reads: ['billing'],
});

export const createProduct = endpoint({
  method: 'POST',
  path: 'products',
  summary: 'Add a product',
  permission: 'billing.write',
  input: ProductDetails,
  output: Product,
  changes: ['billing'],
});

export const updateProduct = endpoint({
  method: 'PATCH',
  path: 'products/:id',
  summary: 'Change, archive or restore a product',
  permission: 'billing.write',
  input: ProductDetails.extend({ archived: z.boolean(), version: Version })
    .partial()
    .extend({ id: Id }),
  output: Product,
  changes: ['billing'],
});

export const Balance = z.object({
  /** Unpaid on issued invoices. */
  owed: z.int(),
  overdue: z.int(),
  /** Paid, and on no invoice. */
  credit: z.int(),
  /** `owed` less `credit`. */
  balance: z.int(),
});
export type Balance = z.output<typeof Balance>;

export const PayerBalance = PayerName.extend(Balance.shape);
export type PayerBalance = z.output<typeof PayerBalance>;

const PayerPrice = z.object({ serviceId: Id, price: Money });

export const Payer = PayerBalance.extend({
  email: z.string().nullable(),
  address: z.string().nullable(),
  /** Null means the clinic's. */
  termDays: z.int().nullable(),
  /** These take the place of an appointment's price. */
  prices: z.array(PayerPrice),
  /** Of the terms and prices. */
  version: Version,
});
export type Payer = z.output<typeof Payer>;

export const listPayers = endpoint({
  method: 'GET',
  path: 'payers',
  summary: 'Those who owe or have credit, largest debt first; a search finds any client or contact',
  permission: 'billing.read',
  exportedWith: 'billing.export',
  input: ListQuery.extend({ kind: PayerName.shape.kind.optional() }),
  output: pageOf(PayerBalance).extend({ totals: Balance }),
  reads: ['billing', 'clients', 'contacts'],
});

export const readPayer = endpoint({
  method: 'GET',
  path: 'payers/:id',
  summary: 'A client’s or contact’s balance, terms and prices',
  permission: 'billing.read',
  input: ById,
  output: Payer,
  reads: ['billing', 'clients', 'contacts'],
});

export const updatePayer = endpoint({
  method: 'PATCH',
  path: 'payers/:id',
  summary: 'Set a payer’s own terms and prices',
  permission: 'billing.write',
  input: z.object({
    id: Id,
    termDays: TermDays.nullable().optional(),
    prices: z.array(PayerPrice).max(1000).optional(),
    version: Version.optional(),
  }),
  output: Payer,
  changes: ['billing'],
});

const STATEMENT_KINDS = [
  'INVOICE',
  'CREDIT_NOTE',
  'WRITE_OFF',
  'PAYMENT',
  'REFUND',
  'REVERSAL',
] as const;
export const ENTRY_NAMES: Record<(typeof STATEMENT_KINDS)[number], string> = {
  INVOICE: 'Invoice',
  CREDIT_NOTE: 'Credit note',
  WRITE_OFF: 'Write-off',
  PAYMENT: 'Payment',
  REFUND: 'Refund',
  REVERSAL: 'Reversal',
};

export const Statement = z.object({
  payer: Payer,
  from: CalendarDate.nullable(),
  to: CalendarDate,
  openingBalance: z.int(),
  entries: z.array(
    z.object({
      date: CalendarDate,
      kind: z.enum(STATEMENT_KINDS),
      invoiceId: Id.nullable(),
      paymentId: Id.nullable(),
      /** The invoice's, credit note's or payment's. */
      number: z.string(),
      method: Method.nullable(),
      clientName: z.string().nullable(),
      /** Positive adds to what is owed. */
      amount: z.int(),
      balance: z.int(),
    }),
  ),
  closingBalance: z.int(),
});
export type Statement = z.output<typeof Statement>;

export const readStatement = endpoint({
  method: 'GET',
  path: 'payers/:id/statement',
  summary: 'A payer’s account between two dates; by default from its start until today',
  permission: 'billing.read',
  input: DateFilter.extend({ id: Id }),
  output: Statement,
  reads: ['billing'],
});

export const ClientAccount = Balance.extend({
  /** Who is billed for the client's own share: often the client. */
  billedTo: PayerName,
  /** What others owe for this client. It is no part of the client's own balance. */
  owedByOthers: z.array(PayerName.extend({ owed: z.int() })),
  /** Visits and fees that are due, and on no invoice. */
  uninvoiced: z.object({ count: z.int(), amount: z.int() }),
});
export type ClientAccount = z.output<typeof ClientAccount>;

export const readClientAccount = endpoint({
  method: 'GET',
  path: 'clients/:id/account',
  summary: 'A client’s balance, what others owe for them, and what is not yet invoiced',
  permission: 'billing.read',
  input: ById,
  output: ClientAccount,
  reads: ['billing', 'diary', 'clients', 'cases'],
});
