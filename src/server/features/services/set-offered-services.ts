import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/services.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { listOfferedServices } from './list-offered-services.ts';

/** Archived services are left as they are. */
export async function setOfferedServices(
  ctx: ClinicContext,
  { id, serviceIds }: Input<typeof contract.setOfferedServices>,
): Promise<contract.OfferedServices> {
  const wanted = new Set(serviceIds);
  const locked = await ctx.db
    .selectFrom('services')
    .select('id')
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const known = new Set(locked.map((service) => service.id));
  if (serviceIds.some((serviceId) => !known.has(serviceId))) throw notFound('service');

  const { items } = await listOfferedServices(ctx, { id });
  const changed = items.filter((service) => service.offered !== wanted.has(service.id));
  if (changed.length === 0) return { items };

  const changedIds = changed.map((service) => service.id);
  await ctx.db
    .insertInto('serviceOffers')
    .values(
      changedIds.map((serviceId) => ({
        serviceId,
        practitionerId: id,
        offered: wanted.has(serviceId),
      })),
    )
    .onConflict((offer) =>
      offer
        .columns(['clinicId', 'serviceId', 'practitionerId'])
        .doUpdateSet((eb) => ({ offered: eb.ref('excluded.offered') })),
    )
    .execute();
  // So that a service's form that is open somewhere cannot put the old practitioners back.
  await ctx.db
    .updateTable('services')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', 'in', changedIds)
    .execute();
  await ctx.audit('service.offers-set', id, { serviceIds: changedIds });
  return listOfferedServices(ctx, { id });
}
