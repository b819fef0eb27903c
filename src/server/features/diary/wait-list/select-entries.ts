import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { WaitListEntry } from '../../../../shared/contract/wait-list.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { clientName, clientPhone } from '../store/fragments.ts';

/** The most urgent first, then the longest waiting. */
export function selectEntries(
  db: Db,
): SelectQueryBuilder<DB, 'waitListEntries' | 'clients' | 'services', WaitListEntry> {
  return db
    .selectFrom('waitListEntries')
    .innerJoin('clients', 'clients.id', 'waitListEntries.clientId')
    .innerJoin('services', 'services.id', 'waitListEntries.serviceId')
    .selectAll('waitListEntries')
    .select([
      clientName.as('clientName'),
      clientPhone.as('clientPhone'),
      'services.name as serviceName',
    ])
    .orderBy('urgency', 'desc')
    .orderBy('waitListEntries.createdAt')
    .orderBy('waitListEntries.id');
}

export function wouldSee(practitionerId: string): RawBuilder<SqlBool> {
  return sql`(practitioner_ids = '{}' or ${practitionerId} = any(practitioner_ids))`;
}
