import { sql, type SelectQueryBuilder } from 'kysely';
import type { Import } from '../../../shared/contract/transfer.ts';
import type { Db } from '../../platform/database/database.ts';
import type { DB } from '../../platform/database/tables.ts';

export function selectImports(
  db: Db,
): SelectQueryBuilder<DB, 'imports' | 'memberships' | 'users', Import> {
  return db
    .selectFrom('imports')
    .innerJoin('memberships', 'memberships.id', 'imports.actorId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .selectAll('imports')
    .select(sql<string>`concat_ws(' ', users.first_name, users.last_name)`.as('importedBy'));
}
