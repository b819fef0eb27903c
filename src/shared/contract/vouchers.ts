import * as z from 'zod';
import {
  BILLING_LIMITS,
  BOOKS,
  DateFilter,
  Named,
  PositiveMoney,
  Reason,
  Tenders,
  VoucherCode,
} from './billing.ts';
import { CheckOut } from './check-out.ts';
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
  queryList,
  text,
  Version,
  ExportFormat,
  UpdatedSince,
} from './fields.ts';

export const VOUCHER_KINDS = ['GIFT', 'PACK', 'DISCOUNT'] as const;
export type VoucherKind = (typeof VOUCHER_KINDS)[number];
export const VOUCHER_KIND_NAMES: Record<VoucherKind, string> = {
  GIFT: 'Gift voucher',
  PACK: 'Session pack',
  DISCOUNT: 'Discount code',
};

/** ON_HOLD lasts until its sale is paid. */
export const VOUCHER_STATES = ['ACTIVE', 'ON_HOLD', 'USED', 'EXPIRED', 'VOID', 'REFUNDED'] as const;
export type VoucherState = (typeof VOUCHER_STATES)[number];
export const VOUCHER_STATE_NAMES: Record<VoucherState, string> = {
  ACTIVE: 'Active',
  ON_HOLD: 'On hold',
  USED: 'Used up',
  EXPIRED: 'Expired',
  VOID: 'Void',
  REFUNDED: 'Refunded',
};

export const VOUCHER_EVENT_NAMES = {
  SOLD: 'Sold',
  GIVEN: 'Given away',
  IMPORTED: 'Brought over from the old system',
  SPENT: 'Spent',
  RETURNED: 'Put back',
  SESSION_USED: 'Session used',
  SESSION_RETURNED: 'Session given back',
  CODE_USED: 'Code used',
  CODE_RETURNED: 'Use given back',
  EXTENDED: 'Expiry changed',
  EXPIRED: 'Expired',
  REINSTATED: 'Reinstated',
  VOIDED: 'Voided',
  REFUNDED: 'Sale refunded',
  SALE_VOIDED: 'Sale voided',
} as const;
export type VoucherEvent = keyof typeof VOUCHER_EVENT_NAMES;

const Changeable = z.object({
  /** Such as "Ten Pilates classes". */
  name: clearable(text(200)),
  recipientName: clearable(text(200)),
  message: clearable(text(500)),
  /** The last day on which it can be used. By default it never expires. */
  expiresOn: clearable(CalendarDate),
  /** Whose visits a pack pays for (by default its buyer's), or whom a gift is for. */
  holderIds: z.array(Id).max(BILLING_LIMITS.packHolders).optional(),
});

export const VoucherDetails = Changeable.extend({
  kind: z.enum(VOUCHER_KINDS),
  /** A gift's value, a pack's price, or what a discount takes off. */
  amount: Money.optional(),
  /** For a discount, in place of `amount`. */
  percent: Percent.positive().optional(),
  /** For a discount. Without it there is no limit. */
  maxUses: z.int().min(1).max(1_000_000).nullish(),
  /** For a pack. */
  sessions: z.int().min(1).max(1000).optional(),
  serviceIds: z.array(Id).max(200).optional(),
  /** For a pack; if left out, that of its services. */
  taxRate: Percent.optional(),
  /** The client who buys it, and is invoiced. Without one it is given away. */
  buyerId: Id.nullish(),
  /** Together at most the price with tax. What they leave is owed. */
  payments: Tenders.optional(),
});
export type VoucherDetails = z.output<typeof VoucherDetails>;

export const VoucherSummary = z.object({
  id: Id,
  kind: z.enum(VOUCHER_KINDS),
  state: z.enum(VOUCHER_STATES),
  /** Written as XXXX-XXXX-XXXX. */
  code: z.string(),
  name: z.string().nullable(),
  amount: z.int().nullable(),
  percent: z.number().nullable(),
  /** What is left of a gift, or the worth without tax of a pack's unused sessions. */
  balance: z.int(),
  /** A pack's sessions, or a discount's limit. */
  uses: z.int().nullable(),
  used: z.int(),
  services: z.array(Named),
  buyer: Named.nullable(),
  holders: z.array(Named),
  recipientName: z.string().nullable(),
  message: z.string().nullable(),
  issuedOn: CalendarDate,
  expiresOn: CalendarDate.nullable(),
  version: Version,
});
export type VoucherSummary = z.output<typeof VoucherSummary>;

export const Voucher = VoucherSummary.extend({
  /** The invoice of its sale. Like those in `history`, it is null for who may not see it. */
  invoiceId: Id.nullable(),
  /** Oldest first. */
  history: z.array(
    z.object({
      event: z.enum(Object.keys(VOUCHER_EVENT_NAMES) as VoucherEvent[]),
      date: CalendarDate,
      /** The change in its balance. */
      amount: z.int(),
      balance: z.int(),
      client: Named.nullable(),
      appointmentId: Id.nullable(),
      invoiceId: Id.nullable(),
      by: z.string().nullable(),
      /** A reason; for EXTENDED the new last day, or null for none. */
      note: z.string().nullable(),
    }),
  ),
});
export type Voucher = z.output<typeof Voucher>;

export const VoucherFilter = DateFilter.extend({
  updatedSince: UpdatedSince,
  /** A code or part of one, a name, or a buyer's, holder's or recipient's. */
  search: ListQuery.shape.search,
  kind: z.enum(VOUCHER_KINDS).optional(),
  state: queryList(z.enum(VOUCHER_STATES)).optional(),
  /** Its buyer or a holder. */
  clientId: Id.optional(),
});
export type VoucherFilter = z.output<typeof VoucherFilter>;

export const listVouchers = endpoint({
  method: 'GET',
  path: 'vouchers',
  summary: 'List vouchers, newest first',
  permission: 'vouchers.read',
  input: ListQuery.extend(VoucherFilter.shape),
  /** `liability` is of all pages, and null for who may not see the clinic's takings. */
  output: pageOf(VoucherSummary).extend({ totals: z.object({ liability: z.int().nullable() }) }),
  reads: ['vouchers', 'clients'],
});

export const exportVouchers = endpoint({
  method: 'GET',
  path: 'exports/vouchers',
  summary: 'The list of vouchers as CSV or Excel, with only the end of each code',
  permission: 'billing.export',
  input: VoucherFilter.extend({ format: ExportFormat }),
  output: Nothing,
  download: 'application/octet-stream',
});

export const readVoucher = endpoint({
  method: 'GET',
  path: 'vouchers/:id',
  summary: 'One voucher, with its history',
  permission: 'vouchers.read',
  input: ById,
  output: Voucher,
  reads: ['vouchers'],
});

export const lookUpVoucher = endpoint({
  method: 'GET',
  path: 'vouchers/look-up',
  summary: 'The voucher with this code',
  permission: 'vouchers.read',
  input: z.object({ code: VoucherCode }),
  output: Voucher,
  reads: ['vouchers'],
});

export const createVoucher = endpoint({
  method: 'POST',
  path: 'vouchers',
  summary: 'Sell a gift or pack, give one away, or make a discount code',
  permission: 'vouchers.write',
  input: VoucherDetails,
  output: Voucher,
  changes: BOOKS,
});

export const updateVoucher = endpoint({
  method: 'PATCH',
  path: 'vouchers/:id',
  summary:
    'Extend a voucher, share a pack or change the wording; extending an expired one restores it',
  permission: 'vouchers.write',
  input: Changeable.extend({ id: Id, version: Version.optional() }),
  output: Voucher,
  changes: BOOKS,
});

export const voidVoucher = endpoint({
  method: 'POST',
  path: 'vouchers/:id/void',
  summary: 'End a voucher without paying anything back',
  permission: 'vouchers.write',
  input: z.object({ id: Id, reason: Reason }),
  output: Voucher,
  changes: BOOKS,
});

export const refundVoucher = endpoint({
  method: 'POST',
  path: 'vouchers/:id/refund',
  summary: 'Credit and pay back what is unspent of a voucher’s sale, which ends it',
  permission: 'billing.write',
  input: z.object({ id: Id, reason: Reason }),
  output: Voucher,
  changes: BOOKS,
});

export const redeemVoucher = endpoint({
  method: 'POST',
  path: 'vouchers/:id/redeem',
  summary:
    'Use a voucher of any kind on an appointment; staff may even where they cannot check out',
  permission: 'vouchers.write',
  input: z.object({
    id: Id,
    /** For a pack, a completed one. */
    appointmentId: Id,
    /** For a gift. If left out, as much as is due and it holds. */
    amount: PositiveMoney.optional(),
  }),
  output: z.object({ voucher: Voucher, checkOut: CheckOut }),
  changes: BOOKS,
});

export const returnPackSession = endpoint({
  method: 'DELETE',
  path: 'appointments/:id/pack-session',
  summary: 'Give a pack the session back that paid for this appointment, which is then to pay',
  permission: 'vouchers.write',
  input: ById,
  output: CheckOut,
  changes: BOOKS,
});
