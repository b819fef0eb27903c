import { sql } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/vouchers.ts';
import { containing, isUpdatedSince } from '../../../platform/database/queries.ts';
import {
  allOf,
  isBetween,
  isOneOf,
  type Condition,
} from '../../../platform/database/conditions.ts';
import { rowOf } from '../../../platform/database/rows.ts';
import type { BillingContext } from '../books/open-books.ts';
import { seesTakingsOf } from '../books/sight.ts';
import { pageWindow, peopleFoundBy } from '../books/sql.ts';
import { readCode } from './codes.ts';
import { selectVouchers, voucherBalance, voucherState } from './select-vouchers.ts';

function belongsTo(clientIds: unknown): Condition {
  return sql`(v.buyer_client_id in ${clientIds}
    or v.id in (select voucher_id from voucher_holders where client_id in ${clientIds}))`;
}

export function matchingVouchers(ctx: BillingContext, filter: contract.VoucherFilter): Condition {
  const { search, kind, clientId } = filter;
  return allOf(
    isBetween('v.issued_on', filter),
    isUpdatedSince('v', filter.updatedSince),
    isOneOf(voucherState(ctx), filter.state),
    kind && sql`v.kind = ${kind}`,
    clientId && belongsTo(sql`(${clientId}::uuid)`),
    search &&
      sql`(v.code like ${containing(readCode(search) || search)} or ${belongsTo(peopleFoundBy(search))}
        or concat_ws(' ', v.name, v.recipient_name) ilike ${containing(search)})`,
  );
}

export async function listVouchers(
  ctx: BillingContext,
  input: Input<typeof contract.listVouchers>,
): Promise<Output<typeof contract.listVouchers>> {
  const where = matchingVouchers(ctx, input);
  const items = await selectVouchers(ctx, where, pageWindow(input));
  const { total, liability } = await rowOf<{ total: number; liability: number }>(
    ctx,
    sql`select count(*) as total, coalesce(sum(${voucherBalance(ctx)}), 0) as liability from vouchers v where ${where}`,
  );
  return { items, total, totals: { liability: seesTakingsOf(ctx, null) ? liability : null } };
}
