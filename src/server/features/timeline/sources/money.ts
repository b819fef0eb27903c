import { sql } from 'kysely';
import { METHOD_NAMES, type Method } from '../../../../shared/contract/billing.ts';
import {
  VOUCHER_EVENT_NAMES,
  VOUCHER_KIND_NAMES,
  type VoucherEvent,
  type VoucherKind,
} from '../../../../shared/contract/vouchers.ts';
import { seesInvoice, seesPayment } from '../../billing/index.ts';
import { DAY_END, onDay, type Source } from '../source.ts';

const invoices: Source<{
  kind: string;
  status: string;
  number: string | null;
  total: number;
  balance: number;
}> = {
  kind: 'INVOICE',
  rows: (clientId, ctx) => sql`
    select id, ${onDay(ctx, 'date', 'created_at')}, kind, status, number, total, balance
    from invoices i where ${clientId} in (client_id, payer_id) and ${seesInvoice(ctx)}`,
  words: ({ kind, status, number, total, balance }, format) => ({
    title: `${kind === 'INVOICE' ? 'Invoice' : 'Credit note'} ${number ?? ''}`.trim(),
    detail: format.money(Math.abs(total)),
    flag:
      { DRAFT: 'Draft', VOID: 'Void' }[status] ??
      (balance > 0 ? `${format.money(balance)} unpaid` : undefined),
  }),
};

const PAYMENT_TITLES = { PAYMENT: 'Payment received', REFUND: 'Refund', REVERSAL: 'Reversal' };

const payments: Source<{ kind: keyof typeof PAYMENT_TITLES; method: Method; amount: number }> = {
  kind: 'PAYMENT',
  rows: (clientId, ctx) => sql`
    select id, ${onDay(ctx, 'date', 'created_at')}, kind, method, amount
    from payments p where ${clientId} in (client_id, payer_id) and ${seesPayment(ctx)}`,
  words: ({ kind, method, amount }, format) => ({
    title: PAYMENT_TITLES[kind],
    detail: `${format.money(Math.abs(amount))} · ${METHOD_NAMES[method]}`,
  }),
};

/** What became of the vouchers that the client bought or holds, but not other holders' use of them. */
const vouchers: Source<{ kind: VoucherKind; name: string | null; event: VoucherEvent }> = {
  kind: 'VOUCHER',
  rows: (clientId, ctx) => sql`
    select v.id, ${onDay(ctx, 'e.date', DAY_END)}, v.kind, v.name, e.event
    from voucher_entries e join vouchers v on v.id = e.voucher_id
    where e.client_id = ${clientId} or (
      e.event in ('SOLD', 'GIVEN', 'EXPIRED', 'VOIDED', 'REFUNDED') and e.voucher_id = any(array(
        select id from vouchers where buyer_client_id = ${clientId}
        union select voucher_id from voucher_holders where client_id = ${clientId})))`,
  words: ({ kind, name, event }) => ({
    title: name ?? VOUCHER_KIND_NAMES[kind],
    detail: VOUCHER_EVENT_NAMES[event],
  }),
};

export const MONEY: Source[] = [invoices, payments, vouchers];
