import { sql, type RawBuilder } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';

/** For a query that has `clients` in it: those of the client's appointments that stand. */
export const CLIENTS_VISITS = sql`
  from appointments visit
  join sessions held on held.clinic_id = visit.clinic_id and held.id = visit.session_id
  where visit.client_id = clients.id and visit.status not in ('CANCELLED', 'NO_SHOW')`;

export function nextVisit({ now }: ClinicContext): RawBuilder<string | null> {
  return sql`(select min(held.start) ${CLIENTS_VISITS} and held.start >= ${now.toString()})`;
}

export function lastVisit({ now }: ClinicContext): RawBuilder<string | null> {
  return sql`(select max(held.start) ${CLIENTS_VISITS} and held.start < ${now.toString()})`;
}
