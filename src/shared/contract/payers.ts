import * as z from 'zod';
import { TermDays, PayerName, Method, DateFilter } from './billing.ts';
import { endpoint } from './endpoint.ts';
import { ById, CalendarDate, Id, ListQuery, Money, pageOf, Version } from './fields.ts';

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
