import { sql, type RawBuilder } from 'kysely';
import type { ListedClient } from '../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { CLIENT_COLUMNS } from './columns.ts';

/** The appointments that took place or still will, as `visit`. */
export const VISITS = sql`
  from appointments visit
  where visit.status not in ('CANCELLED', 'NO_SHOW')`;

/** For a query that has `clients` in it. */
export const OWN_VISITS = sql`${VISITS} and visit.client_id = clients.id`;

/** Aggregates over `VISITS`. */
export function visitTimes({
  now,
}: ClinicContext): Record<'lastVisit' | 'nextVisit', RawBuilder<unknown>> {
  return {
    lastVisit: sql`max(visit.session_start) filter (where visit.session_start < ${now.toString()})`,
    nextVisit: sql`min(visit.session_start) filter (where visit.session_start >= ${now.toString()})`,
  };
}

export function ownVisit(
  ctx: ClinicContext,
  which: 'lastVisit' | 'nextVisit',
): RawBuilder<string | null> {
  return sql`(select ${visitTimes(ctx)[which]} ${OWN_VISITS})`;
}

/** The clients in the order of their ids. Asked apart from a list, so that only its page pays. */
export async function readListedClients(
  ctx: ClinicContext,
  ids: string[],
): Promise<ListedClient[]> {
  const { lastVisit, nextVisit } = visitTimes(ctx);
  const visits = sql<Pick<ListedClient, 'lastVisit' | 'nextVisit'>>`(
    select ${lastVisit} as last_visit, ${nextVisit} as next_visit ${OWN_VISITS})`;
  return ctx.db
    .selectFrom('clients')
    .crossJoinLateral(visits.as('visits'))
    .select(CLIENT_COLUMNS)
    .select(['lastVisit', 'nextVisit'])
    .where('id', '=', sql<string>`any(${ids}::uuid[])`)
    .orderBy(sql`array_position(${ids}::uuid[], id)`)
    .execute();
}
