// What invoices, payments and vouchers share: settings, products and payers.
import * as z from 'zod';
import type { Topic } from '../topics.ts';
import { endpoint } from './endpoint.ts';
import {
  CalendarDate,
  clearable,
  Id,
  Money,
  Nothing,
  Percent,
  requiredText,
  text,
  Version,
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
export const TermDays = z.int().min(0).max(BILLING_LIMITS.termDays);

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
