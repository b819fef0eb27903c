import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Category } from '../../../../shared/contract/programme-categories.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Db } from '../../../platform/database/database.ts';
import { takeLocks, violates } from '../../../platform/database/queries.ts';
import type { DB } from '../../../platform/database/tables.ts';

const countOf = (templates: boolean): RawBuilder<number> => sql`(
  select count(*) from programmes p
  where p.category_id = programme_categories.id and p.status <> 'ARCHIVED'
    and (p.client_id is null) = ${templates})`;

export function selectCategories(db: Db): SelectQueryBuilder<DB, 'programmeCategories', Category> {
  return db
    .selectFrom('programmeCategories')
    .select(['id', 'name', 'archived', 'version'])
    .select([countOf(true).as('templateCount'), countOf(false).as('programmeCount')])
    .orderBy('position')
    .orderBy('id');
}

export function findCategory({ db }: ClinicContext, id: string): Promise<Category> {
  return selectCategories(db)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('category'));
}

export async function assertCategory({ db }: ClinicContext, id?: string | null): Promise<void> {
  if (!id) return;
  await db
    .selectFrom('programmeCategories')
    .select('id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('category'));
}

/** Held by whatever changes a clinic's categories, since their names and order are shared. */
export function lockCategories({ db, clinic }: ClinicContext): Promise<void> {
  return takeLocks(db, [`programme-categories:${clinic.id}`]);
}

export function explainNameClash(error: unknown): never {
  throw violates(error, 'programme_categories_name')
    ? badInput(
        'name',
        'There is already a category with this name, perhaps archived.',
        'NAME_TAKEN',
      )
    : error;
}
