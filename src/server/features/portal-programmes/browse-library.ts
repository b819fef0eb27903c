import { sql } from 'kysely';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-programmes.ts';
import { notFound } from '../../../shared/errors.ts';
import { BODY_REGION_NAMES, BODY_REGIONS } from '../../../shared/exercise-terms.ts';
import { containing, fetchPage } from '../../platform/database/queries.ts';
import type { PortalContext } from '../portal/index.ts';
import { selectShown, withLinks } from './shown-exercises.ts';

const REGIONS = BODY_REGIONS.map((code) => ({ code, name: BODY_REGION_NAMES[code] }));

export async function browseLibrary(
  ctx: PortalContext,
  input: Input<typeof contract.browseLibrary>,
): Promise<Output<typeof contract.browseLibrary>> {
  const words = (input.search?.split(/[\s-]+/) ?? []).filter(Boolean).map(containing);
  let query = selectShown(ctx)
    .where('visibility', '=', 'PUBLIC')
    .where('archived', '=', false)
    .where(sql<boolean>`concat_ws(' ', name, body_region) ilike all(${words}::text[])`);
  if (input.region) query = query.where('bodyRegion', '=', input.region);

  const { items, total } = await fetchPage(query.orderBy('name').orderBy('id'), input);
  return { items: await withLinks(ctx, items), total, regions: REGIONS };
}

export async function readLibraryExercise(
  ctx: PortalContext,
  { id }: { id: string },
): Promise<contract.PortalExercise> {
  const [exercise] = await withLinks(ctx, await selectShown(ctx).where('id', '=', id).execute());
  if (!exercise) throw notFound('exercise');
  return exercise;
}
