import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/programme-categories.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { explainNameClash, findCategory, lockCategories } from './select-categories.ts';

export async function updateCategory(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateCategory>,
): Promise<contract.Category> {
  await lockCategories(ctx);
  const stored = await findCategory(ctx, id);
  assertVersion('category', stored.version, version);
  await ctx.db
    .updateTable('programmeCategories')
    .set({ ...changes, version: stored.version + 1 })
    .where('id', '=', id)
    .execute()
    .catch(explainNameClash);
  await ctx.audit('programme-category.updated', id, { fields: Object.keys(changes) });
  return findCategory(ctx, id);
}
