import type { OfferedServices } from '../../../shared/contract/services.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { assertPractitioners } from '../schedule/index.ts';

export async function listOfferedServices(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<OfferedServices> {
  await assertPractitioners(ctx, [id]);
  const items = await ctx.db
    .selectFrom('services')
    .leftJoin('serviceOffers', (join) =>
      join.onRef('serviceId', '=', 'services.id').on('practitionerId', '=', id),
    )
    .select(['id', 'name', 'category'])
    .select((eb) => eb.fn.coalesce('offered', 'offeredByDefault').as('offered'))
    .where('archived', '=', false)
    .orderBy('category')
    .orderBy('name')
    .execute();
  return { items };
}
