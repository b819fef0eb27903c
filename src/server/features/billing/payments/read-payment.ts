import { sql } from 'kysely';
import type { Payment } from '../../../../shared/contract/payments.ts';
import { auditOpening } from '../../clients/index.ts';
import type { BillingContext } from '../books/open-books.ts';
import { findPayment, selectPayments } from './select-payments.ts';

export async function loadPayment(ctx: BillingContext, id: string): Promise<Payment> {
  const payment = await findPayment(ctx, id);
  const returns = await selectPayments(ctx, sql`p.original_id = ${id}`);
  const payer = await ctx.db
    .selectFrom('payers')
    .select(['email as payerEmail', 'address as payerAddress'])
    .where('id', '=', payment.payer.id)
    .executeTakeFirstOrThrow();
  return { ...payment, ...payer, returns: returns.reverse() };
}

export async function readPayment(ctx: BillingContext, { id }: { id: string }): Promise<Payment> {
  const payment = await loadPayment(ctx, id);
  await auditOpening(ctx, 'payment.opened', id);
  return payment;
}
