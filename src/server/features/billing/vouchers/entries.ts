import { sql, type Insertable } from 'kysely';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { rowOf } from '../../../platform/database/rows.ts';
import type { Books } from '../books/open-books.ts';
import { insertAll } from '../books/sql.ts';
import { hasExpired } from './select-vouchers.ts';

export type VoucherEntry = Omit<Insertable<DB['voucherEntries']>, 'date'> & { date?: string };

export function insertEntries(books: Books, entries: VoucherEntry[]): Promise<void> {
  return insertAll(
    books,
    'voucherEntries',
    entries.map((entry) => ({ date: books.today, createdBy: books.actorId, ...entry })),
  );
}

/** What comes back to a voucher that is void or has expired is forfeited like the rest of it. */
export async function postEntries(books: Books, entries: VoucherEntry[]): Promise<void> {
  const refilled = entries.filter(({ amount = 0 }) => amount > 0).map(({ voucherId }) => voucherId);
  await recordExpiry(books, refilled);
  await insertEntries(books, entries);
  await forfeit(books, refilled, sql`${books.today}::date`);
}

/** An expiry is written down, under its own date, only when something is about to follow it. */
function recordExpiry(books: Books, ids: string[]): Promise<void> {
  return forfeit(books, ids, sql`v.expires_on + 1`);
}

async function forfeit(books: Books, ids: string[], date: unknown): Promise<void> {
  if (ids.length === 0) return;
  await sql`
    insert into voucher_entries (voucher_id, event, amount, date)
    select id, case when closed = 'VOID' then 'VOIDED' else 'EXPIRED' end::voucher_event, -balance, ${date}
    from vouchers v where ${isAmong('v.id', ids)} and balance > 0 and (closed = 'VOID' or ${hasExpired(books)})
  `.execute(books.db);
}

/** Gives a voucher back what it lost by expiring or being voided, and resolves to all it then holds. */
export async function reinstate(books: Books, voucherId: string): Promise<number> {
  await recordExpiry(books, [voucherId]);
  const { lost, held } = await rowOf<{ lost: number; held: number }>(
    books,
    sql`
      select coalesce(sum(amount), 0) as held,
        coalesce(-sum(amount) filter (where event in ('EXPIRED', 'VOIDED', 'REINSTATED')), 0) as lost
      from voucher_entries where voucher_id = ${voucherId}`,
  );
  if (lost > 0) await insertEntries(books, [{ voucherId, event: 'REINSTATED', amount: lost }]);
  return held + lost;
}

export async function closeVoucher(
  { db }: Books,
  id: string,
  closed: 'VOID' | 'REFUNDED',
): Promise<void> {
  await db
    .updateTable('vouchers')
    .set((eb) => ({ closed, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
}
