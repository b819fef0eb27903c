import { sql } from 'kysely';
import type { Erasure } from '../../../shared/contract/privacy.ts';
import { notFound } from '../../../shared/errors.ts';
import { formatFor } from '../../../shared/format.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { erasableFrom } from './retention.ts';

interface Standing {
  lastEntry: string | null;
  isBooked: boolean;
  hasOpenAccount: boolean;
  hasVoucher: boolean;
}

export async function readErasure(ctx: ClinicContext, { id }: { id: string }): Promise<Erasure> {
  const { erasedAt, dateOfBirth, ...retention } = await ctx.db
    .selectFrom('clients')
    .innerJoin('clinics', 'clinics.id', 'clients.clinicId')
    .select(['erasedAt', 'dateOfBirth', 'retentionYears', 'retentionUntilAge'])
    .where('clients.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('client'));
  if (erasedAt) return { erasedAt, allowedFrom: null, obstacles: ['This client is erased.'] };

  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const { lastEntry, isBooked, hasOpenAccount, hasVoucher } = await readStanding(ctx, id, today);
  const allowedFrom = lastEntry && erasableFrom(retention, { lastEntry, dateOfBirth });
  const obstacles = [
    allowedFrom &&
      allowedFrom > today &&
      `The clinic must keep this record until ${formatFor(ctx.clinic).date(allowedFrom)}.`,
    isBooked && 'They have an appointment to come. Cancel it first.',
    hasOpenAccount && 'Their account has a draft, an amount owed, or credit. Settle it first.',
    hasVoucher && 'They have a voucher that can still be used. Refund or void it first.',
  ];
  return {
    erasedAt,
    allowedFrom,
    obstacles: obstacles.filter((words) => typeof words === 'string'),
  };
}

async function readStanding(ctx: ClinicContext, id: string, today: string): Promise<Standing> {
  const dayOf = (column: string) =>
    sql`(${sql.ref(column)} at time zone ${ctx.clinic.timeZone})::date`;
  const visits = sql`appointments a join sessions s on s.id = a.session_id
    where a.client_id = ${id} and a.status not in ('CANCELLED', 'NO_SHOW')`;
  const theirs = sql`(client_id = ${id} or payer_id = ${id})`;
  // Care and money start the retention period. An enquiry or a cancelled booking does not.
  const { rows } = await sql<Standing>`
    select
      greatest(
        (select max(${dayOf('s.start')}) from ${visits} and s.start <= ${ctx.now.toString()}),
        (select max(date) from notes where client_id = ${id}),
        (select max(${dayOf('m.createdAt')}) from note_amendments m
          join notes n on n.id = m.note_id where n.client_id = ${id}),
        (select max(measured_on) from outcomes where client_id = ${id} and not removed),
        (select max(${dayOf('finalisedAt')}) from letters where client_id = ${id}),
        (select max(${dayOf('submittedAt')}) from client_forms where client_id = ${id}),
        (select max(${dayOf('createdAt')}) from client_files
          where client_id = ${id} and clinical and not removed),
        (select max(${dayOf('v.publishedAt')}) from programme_versions v
          join programmes p on p.id = v.programme_id where p.client_id = ${id}),
        (select max(done_on) from exercise_logs where client_id = ${id}),
        (select max(date) from invoices where ${theirs} and status <> 'DRAFT'),
        (select max(date) from payments where ${theirs})
      ) as last_entry,
      exists (select from ${visits} and s.start > ${ctx.now.toString()}) as is_booked,
      exists (select from invoices where ${theirs} and (balance > 0 or status = 'DRAFT'))
        or exists (select from payments where payer_id = ${id} and credit > 0) as has_open_account,
      exists (
        select from vouchers v join voucher_holders h on h.voucher_id = v.id
        where h.client_id = ${id} and v.closed is null and coalesce(v.expires_on >= ${today}, true)
          and (v.balance > 0 or v.kind = 'PACK' and v.used < v.uses)
      ) as has_voucher
  `.execute(ctx.db);
  return rows[0]!;
}
