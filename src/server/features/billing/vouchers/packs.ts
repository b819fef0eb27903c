// A pack's session pays for a completed visit without an invoice, and is then income.
import { sql } from 'kysely';
import { sessionValue } from '../../../../shared/pricing.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import { type Condition } from '../../../platform/database/conditions.ts';
import { rowsOf } from '../../../platform/database/rows.ts';
import { auditAll } from '../books/audit-all.ts';
import { openBooks, type Books } from '../books/open-books.ts';
import { insertAll } from '../books/sql.ts';
import { insertEntries, postEntries, type VoucherEntry } from './entries.ts';
import { hasExpired, isOnHold } from './select-vouchers.ts';

/** A pack that could pay for a visit. */
interface PackOffer {
  appointmentId: string;
  clientId: string;
  practitionerId: string;
  serviceId: string;
  voucherId: string;
  name: string | null;
  balance: number;
  sessionsLeft: number;
}

/**
 * The packs that would be used by themselves, those that expire soonest first. They leave alone a
 * visit that is free, billed, a case's payer's, or from before the pack was issued.
 */
export function findPackOffers(ctx: ClinicContext, appointments: Condition): Promise<PackOffer[]> {
  return rowsOf(
    ctx,
    sql`
      select a.id as appointment_id, a.client_id, s.practitioner_id, s.service_id,
        v.id as voucher_id, v.name, v.balance, v.uses - v.used as sessions_left
      from appointments a
      join sessions s on s.id = a.session_id
      join voucher_holders h on h.client_id = a.client_id
      join vouchers v on v.id = h.voucher_id
      where ${appointments} and a.price > 0 and not a.imported_history
        and v.kind = 'PACK' and v.closed is null and v.used < v.uses and not ${hasExpired(ctx)} and not ${isOnHold(ctx)}
        and s.service_id = any(v.service_ids) and v.issued_on <= (s.start at time zone ${ctx.clinic.timeZone})::date
        and not exists (select from charges where appointment_id = a.id)
        and not exists (select from cases where id = a.case_id and payer_id is not null)
      order by s.start, a.id, v.expires_on, v.created_at, v.id`,
  );
}

/** Each visit takes the first of its offers that still has a session. */
export async function useSessions(books: Books, offers: PackOffer[]): Promise<void> {
  const packs = new Map(
    offers.map(({ voucherId, balance, sessionsLeft }) => [voucherId, { balance, sessionsLeft }]),
  );
  const entries = new Map<string, VoucherEntry>();
  for (const { voucherId, appointmentId, clientId, practitionerId, serviceId } of offers) {
    const pack = packs.get(voucherId)!;
    if (entries.has(appointmentId) || pack.sessionsLeft === 0) continue;
    const value = sessionValue(pack.balance, pack.sessionsLeft);
    pack.balance -= value;
    pack.sessionsLeft -= 1;
    const visit = { appointmentId, clientId, practitionerId, serviceId };
    entries.set(appointmentId, {
      voucherId,
      event: 'SESSION_USED',
      amount: -value,
      uses: 1,
      ...visit,
    });
  }
  await insertEntries(books, [...entries.values()]);
  await insertAll(
    books,
    'charges',
    [...entries].flatMap(([appointmentId, { voucherId }]) =>
      (['PAYER', 'CLIENT'] as const).map((share) => ({ appointmentId, share, voucherId })),
    ),
  );
  await auditAll(books, 'voucher.session-used', [...entries.keys()]);
}

/** The entries that would give back the sessions with which these visits were paid. `e` is the session's. */
export function findSessionReturns(
  ctx: ClinicContext,
  appointments: Condition,
): Promise<VoucherEntry[]> {
  return rowsOf(
    ctx,
    sql`
      select e.voucher_id, 'SESSION_RETURNED' as event, -e.amount as amount, -1 as uses,
        e.appointment_id, e.client_id, e.practitioner_id, e.service_id
      from appointments a
      join sessions s on s.id = a.session_id
      join charges c on c.appointment_id = a.id and c.share = 'CLIENT' and c.voucher_id is not null
      join lateral (
        select * from voucher_entries where appointment_id = a.id and event = 'SESSION_USED' order by id desc limit 1
      ) e on true
      where ${appointments}`,
  );
}

export async function returnSessions(books: Books, returns: VoucherEntry[]): Promise<void> {
  if (returns.length === 0) return;
  const appointmentIds = returns.map(({ appointmentId }) => appointmentId!);
  await postEntries(books, returns);
  await books.db.deleteFrom('charges').where(isAmong('appointmentId', appointmentIds)).execute();
  await auditAll(books, 'voucher.session-returned', appointmentIds);
}

/** Follows the diary: a completed visit uses a session, and one that no longer is gives it back. */
export async function followAppointments(ctx: ClinicContext, ids: string[]): Promise<void> {
  const changed = isAmong('a.id', ids);
  const undone = sql<boolean>`${changed}
    and (a.status <> 'COMPLETED' or (a.client_id, s.service_id) <> (e.client_id, e.service_id))`;
  // Most changes concern no pack, and need not wait for the books.
  const concerned = await rowsOf(
    ctx,
    sql`
      select from appointments a where ${changed} and (
        a.status = 'COMPLETED' and exists (select from voucher_holders where client_id = a.client_id)
        or a.previous_status = 'COMPLETED'
        or exists (select from charges where appointment_id = a.id and voucher_id is not null)
      ) limit 1`,
  );
  if (concerned.length === 0) return;

  const books = await openBooks(ctx);
  const returns = await findSessionReturns(books, undone);
  await returnSessions(books, returns);
  const offers = await findPackOffers(books, sql`${changed} and a.status = 'COMPLETED'`);
  await useSessions(books, offers);
  if (returns.length + offers.length > 0) await ctx.announce(['vouchers', 'billing']);
}
