import type { ClinicContext } from '../../platform/context.ts';
import { assertPractitioners } from '../schedule/index.ts';

/** Replaces who offers a service. Null means everyone. */
export async function setPractitioners(
  ctx: ClinicContext,
  serviceId: string,
  practitionerIds: string[] | null,
): Promise<void> {
  const named = [...new Set(practitionerIds)];
  await assertPractitioners(ctx, named);
  await ctx.db
    .updateTable('services')
    .set({ offeredByDefault: practitionerIds === null })
    .where('id', '=', serviceId)
    .execute();
  await ctx.db.deleteFrom('serviceOffers').where('serviceId', '=', serviceId).execute();
  if (named.length === 0) return;
  await ctx.db
    .insertInto('serviceOffers')
    .values(named.map((practitionerId) => ({ serviceId, practitionerId, offered: true })))
    .execute();
}
