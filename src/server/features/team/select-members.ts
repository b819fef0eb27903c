import { sql, type SelectQueryBuilder } from 'kysely';
import type { Member } from '../../../shared/contract/team.ts';
import type { Db } from '../../platform/database/database.ts';
import { containing } from '../../platform/database/queries.ts';
import type { DB } from '../../platform/database/tables.ts';
import { pictureId } from '../../platform/pictures.ts';

export type StoredMember = Member & { userId: string };

/** The clinic's memberships with their users' names, in name order. */
export function selectMembers(
  db: Db,
  search?: string,
): SelectQueryBuilder<DB, 'memberships' | 'users', StoredMember> {
  const members = db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .selectAll('memberships')
    .select(['users.email', 'users.firstName', 'users.lastName'])
    .select([
      pictureId('memberships.photo_key').as('photoId'),
      sql<boolean>`users.totp_secret is not null`.as('hasTwoFactor'),
    ])
    .orderBy(sql`users.first_name || ' ' || users.last_name collate "und-x-icu"`)
    .orderBy('memberships.createdAt');
  if (!search) return members;
  const described = sql`concat_ws(' ', users.first_name, users.last_name, users.email) collate "und-x-icu"`;
  return members.where(described, 'ilike', containing(search));
}
