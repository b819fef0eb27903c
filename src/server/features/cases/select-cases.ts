import { sql, type Expression, type SqlBool } from 'kysely';
import type { Case } from '../../../shared/contract/cases.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { payerPrice } from './payer-price.ts';

type Usage = Pick<Case, 'sessionsUsed' | 'sessionsBooked' | 'moneyUsed' | 'moneyBooked'>;

const ownPrice = payerPrice(sql`cases.payer_id`, sql`sessions.service_id`);
const usage = sql<Usage>`(
  select count(*) filter (where used) as sessions_used,
    count(*) filter (where not used) as sessions_booked,
    coalesce(sum(covered) filter (where used), 0)::bigint as money_used,
    coalesce(sum(covered) filter (where not used), 0)::bigint as money_booked
  from (
    select status in ('ARRIVED', 'COMPLETED') as used,
      greatest(coalesce(${ownPrice}, price) - coalesce(cases.client_share, 0), 0) as covered
    from appointments join sessions on sessions.id = session_id
    where case_id = cases.id and status not in ('CANCELLED', 'NO_SHOW')
  ) as visits)`;

/** Open ones first, then newest first. */
export async function findCases(
  { db }: ClinicContext,
  condition: Expression<SqlBool>,
): Promise<Case[]> {
  const rows = await db
    .selectFrom('cases')
    .innerJoinLateral(usage.as('usage'), (join) => join.onTrue())
    .leftJoin('contacts as referrer', 'referrer.id', 'cases.referrerId')
    .leftJoin('contacts as payer', 'payer.id', 'cases.payerId')
    .leftJoin('memberships', 'memberships.id', 'cases.practitionerId')
    .leftJoin('users', 'users.id', 'memberships.userId')
    .selectAll(['cases', 'usage'])
    .select(['referrer.name as referrerName', 'payer.name as payerName'])
    .select(
      sql<string | null>`nullif(concat_ws(' ', users.first_name, users.last_name), '')`.as(
        'practitionerName',
      ),
    )
    .where(condition)
    .orderBy(sql`cases.discharged_on is not null`)
    .orderBy('cases.openedOn', 'desc')
    .orderBy('cases.id')
    .execute();
  return rows.map((row) => ({
    ...row,
    sessionsLeft: leftOf(row.sessionCap, row.sessionsUsed + row.sessionsBooked),
    moneyLeft: leftOf(row.moneyCap, row.moneyUsed + row.moneyBooked),
  }));
}

export async function findCase(ctx: ClinicContext, id: string): Promise<Case> {
  const [found] = await findCases(ctx, sql`cases.id = ${id}`);
  if (!found) throw notFound('case');
  return found;
}

export async function lockCase(ctx: ClinicContext, id: string): Promise<Case> {
  await ctx.db.selectFrom('cases').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  return findCase(ctx, id);
}

function leftOf(cap: number | null, taken: number): number | null {
  return cap === null ? null : Math.max(cap - taken, 0);
}
