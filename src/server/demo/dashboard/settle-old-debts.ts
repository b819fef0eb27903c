import { addDays } from '../../../shared/time.ts';
import { openBooks, receive } from '../../features/billing/index.ts';
import type { ClinicContext } from '../../platform/context.ts';

const ONE_LEFT_IN = 6;

/** Most clients who left without paying in the last weeks have since made a transfer. */
export async function settleOldDebts(ctx: ClinicContext, today: string): Promise<void> {
  const overdue = await ctx.db
    .selectFrom('invoices')
    .select(['id', 'clientId', 'payerId', 'payerName', 'balance as amount'])
    .where('status', '=', 'ISSUED')
    .where('balance', '>', 0)
    .where('dueDate', '<', today)
    .where('dueDate', '>', addDays(today, -45))
    .whereRef('payerId', '=', 'clientId')
    .orderBy('sequence')
    .execute();
  const receipts = overdue
    .filter((_, index) => index % ONE_LEFT_IN !== 0)
    .map(({ id, clientId, amount, payerId, payerName }, index, { length }) => ({
      payer: { id: payerId, name: payerName!, kind: 'CLIENT' as const },
      clientId,
      // The oldest first, so that none is paid before it was invoiced.
      date: addDays(today, -Math.ceil((10 * (length - index)) / length)),
      tenders: [{ method: 'TRANSFER' as const, amount }],
      invoices: [{ id, amount }],
    }));
  if (receipts.length > 0) await receive(await openBooks(ctx), receipts);
}
