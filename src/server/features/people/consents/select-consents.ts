import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';

/** Latest first, so the first of a kind is the one that holds. */
export function selectConsents(db: Db) {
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
