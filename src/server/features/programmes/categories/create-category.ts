import {
  MOST_CATEGORIES,
  type Category,
} from '../../../../shared/contract/programme-categories.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { listCategories } from './list-categories.ts';
import { explainNameClash, findCategory, lockCategories } from './select-categories.ts';

export async function createCategory(
  ctx: ClinicContext,
  { name }: { name: string },
): Promise<Category> {
  await lockCategories(ctx);
  const { total } = await listCategories(ctx);
  if (total >= MOST_CATEGORIES) {
    throw badInput('name', `A clinic can have ${MOST_CATEGORIES} categories. Rename one instead.`);
  }
  const { id } = await ctx.db
    .insertInto('programmeCategories')
    .values({ name, position: total })
    .returning('id')
    .executeTakeFirstOrThrow()
    .catch(explainNameClash);
  await ctx.audit('programme-category.created', id);
  return findCategory(ctx, id);
}
