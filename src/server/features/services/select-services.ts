import { sql, type SelectQueryBuilder } from 'kysely';
import { Service } from '../../../shared/contract/services.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';

const COLUMNS = Service.omit({ practitionerIds: true }).keyof().options;

const whoOffersIt = sql<string[] | null>`
  case when not services.offered_by_default
    or exists (select from service_offers o where o.service_id = services.id and not o.offered)
  then array(
    select m.id from memberships m
    left join service_offers o on o.service_id = services.id and o.practitioner_id = m.id
    where m.role = 'PRACTITIONER'
      and coalesce(o.offered, services.offered_by_default and m.approval_status = 'APPROVED')
    order by m.created_at
  ) end`;

/** The clinic's services, by category and then name. */
export function selectServices(db: Db): SelectQueryBuilder<DB, 'services', Service> {
  return db
    .selectFrom('services')
    .select(COLUMNS)
    .select(whoOffersIt.as('practitionerIds'))
    .orderBy('category')
    .orderBy('name')
    .orderBy('id');
}
