import { sql } from 'kysely';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { Category } from '../../../../shared/contract/programme-categories.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { listCategories } from './list-categories.ts';
import { lockCategories } from './select-categories.ts';

/** Those that are not named, such as one that a colleague has just added, follow in their order. */
export async function orderCategories(
  ctx: ClinicContext,
  { ids }: { ids: string[] },
): Promise<Page<Category>> {
  await lockCategories(ctx);
  const stored = (await listCategories(ctx)).items.map(({ id }) => id);
  if (ids.some((id) => !stored.includes(id))) throw notFound('category');

  const order = [...new Set([...ids, ...stored])];
  await ctx.db
    .updateTable('programmeCategories')
    .set({ position: sql`array_position(${order}::uuid[], id) - 1` })
    .execute();
  await ctx.audit('programme-category.reordered', null);
  return listCategories(ctx);
}
