import * as z from 'zod';
import { PAYMENT_STATUSES, STATUSES } from '../appointment-status.ts';
import { BOOKS, Named, Portion, Tenders, VoucherCode } from './billing.ts';
import { endpoint } from './endpoint.ts';
import { ById, clearable, Id } from './fields.ts';
import { Quantity } from './invoices.ts';

/** One appointment's own money, and so fit for staff to see. */
export const CheckOut = z.object({
  id: Id,
  status: z.enum(STATUSES),
  paymentStatus: z.enum(PAYMENT_STATUSES),
  client: Named,
  /** Who pays the client's share. */
  billedTo: Named,
  /** Why the caller cannot check it out, in words; null if they can. */
  refusal: z.string().nullable(),
  pricesIncludeTax: z.boolean(),
  /** The client's share while it is not yet invoiced. Only then can products or a discount be added. */
  line: z
    .object({
      description: z.string(),
      quantity: z.number(),
      unitPrice: z.int(),
      taxRate: z.number(),
    })
    .nullable(),
  /** What the client has still to pay for it, with tax. */
  due: z.int(),
  /** The payer of the case, who is billed for the rest. */
  otherPayer: Named.nullable(),
  /** The pack that has paid for it (`used`), or will when it is completed. */
  pack: z
    .object({ id: Id, name: z.string().nullable(), sessionsLeft: z.int(), used: z.boolean() })
    .nullable(),
  hasCredit: z.boolean(),
  /** Null for staff. */
  credit: z.int().nullable(),
  /** Empty for staff. */
  invoices: z.array(z.object({ id: Id, number: z.string().nullable(), payerName: z.string() })),
});
export type CheckOut = z.output<typeof CheckOut>;

export const readCheckOut = endpoint({
  method: 'GET',
  path: 'appointments/:id/check-out',
  summary: 'What the client has to pay for an appointment',
  permission: 'check-out',
  input: ById,
  output: CheckOut,
  reads: ['billing', 'diary', 'vouchers', 'billing-settings', 'cases'],
});

export const checkOut = endpoint({
  method: 'POST',
  path: 'appointments/:id/check-out',
  summary:
    'Invoice the client’s share of an appointment, issue it and take payment, all or nothing',
  permission: 'check-out',
  input: z.object({
    id: Id,
    /** Together at most what is due. With none, the invoice is left to pay. */
    payments: Tenders.default([]),
    /** The payer's credit covers what the payments leave, as far as it goes. */
    useCredit: z.boolean().optional(),
    products: z
      .array(z.object({ productId: Id, quantity: Quantity.positive() }))
      .max(50)
      .default([]),
    /** Not for staff. */
    discount: Portion.nullish(),
    discountCode: clearable(VoucherCode),
  }),
  /** `paymentIds`, for receipts, is empty for staff. */
  output: CheckOut.extend({ paymentIds: z.array(Id) }),
  changes: BOOKS,
});
