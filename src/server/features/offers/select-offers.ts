import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Offer, OfferStatus, OwnOffer } from '../../../shared/contract/offers.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import type { DB } from '../../platform/database/tables.ts';

/** All of an offer. An output schema cuts it down to its reader's part. */
export interface StoredOffer extends Offer, OwnOffer {
  practitionerId: string;
  serviceId: string;
}

export function statusNow({ now }: ClinicContext): RawBuilder<OfferStatus> {
  return sql`case
    when offers.status <> 'OPEN' then offers.status::text
    when offers.expires_at <= ${now.toString()} then 'LAPSED'
    when wait_list_entries.status <> 'WAITING' then 'WITHDRAWN'
    else 'OPEN' end`;
}

const isBooked = sql<boolean>`exists (
  select from appointments a join sessions s on s.id = a.session_id
  where a.id = offers.appointment_id and a.status <> 'CANCELLED' and s.start = offers.start)`;

export function selectOffers(
  ctx: ClinicContext,
): SelectQueryBuilder<DB, 'offers' | 'waitListEntries' | 'clients' | 'services', StoredOffer> {
  return ctx.db
    .selectFrom('offers')
    .innerJoin('waitListEntries', 'waitListEntries.id', 'offers.entryId')
    .innerJoin('clients', 'clients.id', 'waitListEntries.clientId')
    .innerJoin('services', 'services.id', 'offers.serviceId')
    .select(['offers.id', 'entryId', 'clientId', 'offers.practitionerId', 'offers.serviceId'])
    .select(['start', 'end', 'madeAt', 'expiresAt', 'appointmentId', 'services.mode'])
    .select([
      statusNow(ctx).as('status'),
      'services.name as serviceName',
      memberName<string>('offers.practitionerId').as('practitionerName'),
      sql<string>`concat_ws(' ', clients.first_name, clients.last_name)`.as('clientName'),
      sql<string | null>`coalesce(clients.preferred_name, clients.first_name)`.as('firstName'),
      sql<boolean>`wait_list_entries.status = 'WAITING'`.as('isWaiting'),
      isBooked.as('isBooked'),
    ]);
}
