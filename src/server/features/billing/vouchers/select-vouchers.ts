import { sql, type RawBuilder } from 'kysely';
import type { VoucherSummary } from '../../../../shared/contract/vouchers.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { type Condition } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { todayOf } from '../books/open-books.ts';
import { person } from '../books/sql.ts';
import { readCode, writeCode } from './codes.ts';

// These four are on `vouchers v`.
export function hasExpired(ctx: ClinicContext): Condition {
  return sql`coalesce(v.expires_on < ${todayOf(ctx)}, false)`;
}

/** Its sale was left to pay and then never was, or a payment has come off it and left it short. */
export function isOnHold(ctx: ClinicContext): Condition {
  return sql`exists (
    select from invoice_lines l join invoices i on i.id = l.invoice_id
    where l.voucher_id = v.id and l.credits_line_id is null and (i.paid = 0 or i.balance > 0) and (
      i.paid = 0 and (i.due_date < ${todayOf(ctx)} or i.written_off > 0)
      or exists (select from allocations where invoice_id = i.id and amount < 0)))`;
}

export function voucherBalance(ctx: ClinicContext): RawBuilder<unknown> {
  return sql`case when ${hasExpired(ctx)} then 0 else v.balance end`;
}

/** A gift that expired with nothing on it was used up; one whose expiry took something was not. */
export function voucherState(ctx: ClinicContext): RawBuilder<unknown> {
  return sql`case
    when v.closed is not null then v.closed::text
    when v.used = v.uses then 'USED'
    when v.kind = 'GIFT' and v.balance = 0 and (
      select coalesce(sum(amount), 0) = 0 from voucher_entries where voucher_id = v.id and event in ('EXPIRED', 'REINSTATED')
    ) then 'USED'
    when ${hasExpired(ctx)} then 'EXPIRED'
    when ${isOnHold(ctx)} then 'ON_HOLD'
    else 'ACTIVE' end`;
}

/** Newest first. */
export async function selectVouchers(
  ctx: ClinicContext,
  where: Condition,
  window: RawBuilder<unknown> = sql``,
): Promise<VoucherSummary[]> {
  const newestFirst = sql`order by v.issued_on desc, v.created_at desc, v.id`;
  const vouchers = await rowsOf<VoucherSummary>(
    ctx,
    sql`
      select v.id, v.kind, ${voucherState(ctx)} as state, v.code, v.name, v.amount, v.percent, v.uses, v.used,
        ${voucherBalance(ctx)} as balance, v.recipient_name, v.message, v.issued_on, v.expires_on, v.version,
        ${person('v.buyer_client_id')} as buyer,
        array(select json_build_object('id', id, 'name', name) from services where id = any(v.service_ids) order by name) as services,
        array(
          select json_build_object('id', id, 'name', concat_ws(' ', first_name, last_name)) from clients
          where id = any(array(select client_id from voucher_holders where voucher_id = v.id)) order by sort_name
        ) as holders
      from (select * from vouchers v where ${where} ${newestFirst} ${window}) v ${newestFirst}`,
  );
  return vouchers.map((voucher) => ({ ...voucher, code: writeCode(voucher.code) }));
}

export async function findVoucher(
  ctx: ClinicContext,
  by: { id: string } | { code: string },
): Promise<VoucherSummary> {
  const [voucher] = await selectVouchers(
    ctx,
    'id' in by ? sql`v.id = ${by.id}` : sql`v.code = ${readCode(by.code)}`,
  );
  if (!voucher) throw notFound('voucher');
  return voucher;
}
