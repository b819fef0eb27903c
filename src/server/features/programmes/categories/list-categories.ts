import type { Page } from '../../../../shared/contract/fields.ts';
import type { Category } from '../../../../shared/contract/programme-categories.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { ensureStarterTemplates } from '../starter-templates.ts';
import { selectCategories } from './select-categories.ts';

export async function listCategories(ctx: ClinicContext): Promise<Page<Category>> {
  await ensureStarterTemplates(ctx);
  const items = await selectCategories(ctx.db).execute();
  return { items, total: items.length };
}
