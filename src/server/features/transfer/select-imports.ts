import { sql, type SelectQueryBuilder } from 'kysely';
import type { Import } from '../../../shared/contract/import-results.ts';
import { IMPORT_KINDS, KIND_ACCESS } from '../../../shared/import-kinds.ts';
import { can } from '../../../shared/permissions.ts';
import type { Actor, ClinicContext } from '../../platform/context.ts';
import type { DB } from '../../platform/database/tables.ts';

/** Only the kinds that the caller may import: an import's problems quote its file. */
export function selectImports({
  db,
  actor,
}: ClinicContext & { actor?: Actor }): SelectQueryBuilder<
  DB,
  'imports' | 'memberships' | 'users',
  Import
> {
  const kinds = IMPORT_KINDS.filter((kind) => !actor || can(actor, KIND_ACCESS[kind].permission));
  return db
    .selectFrom('imports')
    .innerJoin('memberships', 'memberships.id', 'imports.actorId')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .selectAll('imports')
    .select(sql<string>`concat_ws(' ', users.first_name, users.last_name)`.as('importedBy'))
    .where('imports.kind', 'in', kinds);
}
