import type { Context } from '../../platform/context.ts';

export async function listCategories(ctx: Context): Promise<{ items: string[] }> {
  const rows = await ctx.db
    .selectFrom('services')
    .select('category')
    .distinct()
    .where('archived', '=', false)
    .orderBy('category')
    .execute();
  return { items: rows.flatMap(({ category }) => category ?? []) };
}
