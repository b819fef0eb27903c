import { sql } from 'kysely';
import { METHODS, type Method, type Named } from '../../../../shared/contract/billing.ts';
import type { CashUp } from '../../../../shared/contract/cash-up.ts';
import { sum } from '../../../../shared/pricing.ts';
import { either } from '../../../platform/database/either.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { todayOf, type BillingContext } from '../books/open-books.ts';
import { seesPayment } from '../books/sight.ts';
import { member } from '../books/sql.ts';
import { sumPayments } from './list-payments.ts';
import { concernsRefund, selectPayments } from './select-payments.ts';

interface Entry {
  takenBy: Named | null;
  method: Method;
  amount: number;
  isRefund: boolean;
}

export async function readCashUp(
  ctx: BillingContext,
  { date = todayOf(ctx) }: { date?: string },
): Promise<CashUp> {
  const ofTheDay = sql<boolean>`p.date = ${date} and not p.opening`;
  // A reversal comes out of the takings of whoever made the mistake.
  const entries = await rowsOf<Entry>(
    ctx,
    sql`
      select p.method, p.amount, ${concernsRefund} as is_refund, ${member('first.taken_by')} as taken_by
      from payments p join payments first on first.id = ${either('p.reverses_id', 'p.id')}
      where ${ofTheDay} and ${seesPayment(ctx)} order by p.number`,
  );
  const takers = new Map(entries.map(({ takenBy }) => [takenBy?.id, takenBy]));
  return {
    date,
    totals: await sumPayments(ctx, ofTheDay),
    methods: byMethod(entries),
    takers: [...takers].map(([id, takenBy]) => {
      const theirs = entries.filter((entry) => entry.takenBy?.id === id);
      const received = amountOf(theirs.filter(({ method }) => method !== 'VOUCHER'));
      return { takenBy, received, methods: byMethod(theirs) };
    }),
    payments: await selectPayments(ctx, ofTheDay),
  };
}

const amountOf = (entries: Entry[]): number => sum(entries.map(({ amount }) => amount));

function byMethod(entries: Entry[]): CashUp['methods'] {
  return METHODS.map((method) => {
    const used = entries.filter((entry) => entry.method === method);
    const taken = amountOf(used.filter(({ isRefund }) => !isRefund));
    const net = amountOf(used);
    return { method, count: used.length, taken, refunded: taken - net, net };
  }).filter(({ count }) => count > 0);
}
