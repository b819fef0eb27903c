import { sql, type SelectQueryBuilder } from 'kysely';
import type { Consent } from '../../../../shared/contract/people.ts';
import type { Db } from '../../../platform/database/database.ts';
import type { DB } from '../../../platform/database/tables.ts';

/** Latest first, so the first of a kind is the one that holds. */
export function selectConsents(db: Db): SelectQueryBuilder<DB, 'consents', Consent> {
  return db
    .selectFrom('consents')
    .leftJoin('memberships', 'memberships.id', 'consents.recordedBy')
    .leftJoin('users', 'users.id', 'memberships.userId')
    .leftJoin('portalLogins as login', 'login.id', 'consents.loginId')
    .select(['consents.id', 'kind', 'given', 'decidedOn', 'method', 'consents.note', 'recordedAt'])
    .select(
      sql<string | null>`coalesce(users.first_name || ' ' || users.last_name, login.email)`.as(
        'recordedByName',
      ),
    )
    .orderBy('decidedOn', 'desc')
    .orderBy('consents.position', 'desc');
}
