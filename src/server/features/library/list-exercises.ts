import { sql, type RawBuilder } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/exercises.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import { BODY_REGION_NAMES, EQUIPMENT_NAMES, GOAL_NAMES } from '../../../shared/exercise-terms.ts';
import type { Context } from '../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import { auditOpening } from '../clients/index.ts';
import { suitsClient } from './access.ts';
import { isFavouriteOf, selectExercises } from './select-exercises.ts';
import { ensureStarterLibrary } from './starter-library.ts';
import { withMedia } from './with-media.ts';

const TERMS = Object.entries({ ...BODY_REGION_NAMES, ...EQUIPMENT_NAMES, ...GOAL_NAMES });

export async function listExercises(
  ctx: Context,
  input: Input<typeof contract.listExercises>,
): Promise<Page<contract.Exercise>> {
  const { visibility, region, equipment, goal, difficulty, clientId = null } = input;
  await ensureStarterLibrary(ctx);

  let query = selectExercises(ctx)
    .where('archived', '=', input.archived)
    .where(isUpdatedSince('exercises', input.updatedSince))
    .where(suitsClient(clientId))
    .orderBy('clientId');
  if (visibility) query = query.where('visibility', '=', visibility);
  if (region) query = query.where('bodyRegion', '=', region);
  if (equipment === 'NONE') query = query.where(sql<boolean>`equipment = '{}'`);
  else if (equipment) query = query.where(sql<boolean>`${equipment} = any(equipment)`);
  if (goal) query = query.where(sql<boolean>`${goal} = any(goals)`);
  if (difficulty) query = query.where('difficulty', '=', difficulty);
  if (input.favourite) query = query.where(isFavouriteOf(ctx));

  const words = input.search?.split(/[\s-]+/).filter(Boolean) ?? [];
  for (const word of words) query = query.where(mentions(word));
  if (words.length > 0) {
    query = query.orderBy(sql`name ilike all(${words.map(containing)}::text[])`, 'desc').orderBy(
      sql.join(
        words.map((word) => sql`${isTagged(word)}::int`),
        sql` + `,
      ),
      'desc',
    );
  }
  if (input.sort === 'newest') query = query.orderBy('createdAt', 'desc');

  const { items, total } = await fetchPage(query.orderBy('name').orderBy('id'), input);
  if (clientId && items.some((item) => item.clientId)) {
    await auditOpening(ctx, 'exercise.clips-opened', clientId);
  }
  return { items: await withMedia(ctx, items), total };
}

function mentions(word: string): RawBuilder<boolean> {
  return sql`(concat_ws(' ', name, instructions) ilike ${containing(word)} or ${isTagged(word)})`;
}

/** So that "knee band" finds what is filed under the knee and needs a resistance band. */
function isTagged(word: string): RawBuilder<boolean> {
  const startsWithIt = (part: string): boolean => part.startsWith(word.toLowerCase());
  const codes = TERMS.filter(([, name]) => name.toLowerCase().split(' ').some(startsWithIt));
  return sql`((equipment || goals || body_region) && ${codes.map(([code]) => code)}::text[])`;
}
