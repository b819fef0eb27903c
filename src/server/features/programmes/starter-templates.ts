import type { ClinicContext } from '../../platform/context.ts';
import { ensureStarterLibrary, TEMPLATES } from '../library/index.ts';
import { lockCategories } from './categories/select-categories.ts';
import { markPublished, writeVersion } from './versions.ts';

type Starter = (typeof TEMPLATES)[number];

/**
 * Gives the clinic its own copy of each template, and its category, that it has never had. Neither
 * can be deleted, so what the clinic renames, edits or archives stays as it was left.
 */
export async function ensureStarterTemplates(ctx: ClinicContext): Promise<void> {
  if ((await missingTemplates(ctx)).length === 0) return;
  await lockCategories(ctx);
  // A request that held the lock first has added them by now.
  const missing = await missingTemplates(ctx);
  const exerciseIds = await ensureStarterLibrary(ctx);

  for (const { key, category, title, description, exercises } of missing) {
    const { id } = await ctx.db
      .insertInto('programmes')
      .values({
        starter: key,
        status: 'ACTIVE',
        publishedNumber: 1,
        categoryId: await starterCategory(ctx, category),
        updatedAt: ctx.now.toString(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await writeVersion(ctx, id, 1, {
      title,
      description,
      startsOn: null,
      endsOn: null,
      exercises: exercises.map(({ key, dosage, cue }) => ({
        ...dosage,
        exerciseId: exerciseIds.get(key)!,
        cue,
      })),
    });
    await markPublished({ ...ctx, actorId: null }, id, 1);
  }
}

async function missingTemplates({ db }: ClinicContext): Promise<Starter[]> {
  const copies = await db
    .selectFrom('programmes')
    .select('starter')
    .where('starter', 'is not', null)
    .execute();
  return TEMPLATES.filter(({ key }) => !copies.some(({ starter }) => starter === key));
}

async function starterCategory({ db }: ClinicContext, name: string): Promise<string> {
  const stored = await db
    .selectFrom('programmeCategories')
    .select(['id', 'name', 'starter'])
    .execute();
  const known =
    stored.find(({ starter }) => starter === name) ??
    stored.find((category) => category.name.toLowerCase() === name.toLowerCase());
  if (known) return known.id;

  const { id } = await db
    .insertInto('programmeCategories')
    .values({ name, starter: name, position: stored.length })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
