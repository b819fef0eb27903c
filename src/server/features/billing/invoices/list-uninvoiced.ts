import { sql } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/uninvoiced.ts';
import { forbidden } from '../../../../shared/errors.ts';
import { rowOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { narrowedTo } from '../books/sight.ts';
import { pageWindow } from '../books/sql.ts';
import { billables, findBillables, type BillableScope } from './billables.ts';

export function inSight(ctx: BillingContext, scope: BillableScope): BillableScope {
  const own = narrowedTo(ctx);
  if (own && (scope.practitionerId ?? own) !== own)
    throw forbidden('You see only your own takings.');
  return own ? { ...scope, practitionerId: own } : scope;
}

export function sumUninvoiced(
  ctx: BillingContext,
  scope: BillableScope,
): Promise<{ count: number; amount: number }> {
  return rowOf(
    ctx,
    sql`select count(*), coalesce(sum(amount), 0) as amount from ${billables(ctx, inSight(ctx, scope))} b`,
  );
}

export async function listUninvoiced(
  ctx: BillingContext,
  input: Input<typeof contract.listUninvoiced>,
): Promise<Output<typeof contract.listUninvoiced>> {
  const items = await findBillables(ctx, inSight(ctx, input), pageWindow(input));
  const { count, amount } = items[0]?.ofAll ?? (await sumUninvoiced(ctx, input));
  return { items, total: count, totals: { amount } };
}
