import { randomUUID } from 'node:crypto';
import type { ClinicContext } from '../../../../platform/context.ts';
import {
  type ImportedService,
  removeImportedServices,
  saveImportedServices,
} from '../../../services/index.ts';
import { idsOf, type Stored } from '../../records/store.ts';
import { MINUTE } from '../../tables/zones.ts';
import { servicesInUse } from '../services/service-store.ts';
import type { Visit } from './booking.ts';

/** Each visit's service. One that is missing is added, archived, so that nobody books it unchecked. */
export async function serviceIdsOf(ctx: ClinicContext, visits: Stored<Visit>[]): Promise<string[]> {
  const services = await ctx.db.selectFrom('services').select(['id', 'name']).execute();
  const added: ImportedService[] = [];
  const ids = visits.map(
    ({ importId, content: { serviceName: name, start, end, price, assumed } }) => {
      const known =
        services.find(({ id }) => id === assumed.serviceId) ??
        services.find((service) => service.name === name);
      if (known) return known.id;
      const id = randomUUID();
      const durationMinutes = Math.ceil((Date.parse(end) - Date.parse(start)) / MINUTE);
      added.push({ id, importId, name, durationMinutes, price: price ?? 0, archived: true });
      services.push({ id, name });
      return id;
    },
  );
  await saveImportedServices(ctx, added);
  return ids;
}

export async function removeStandIns(ctx: ClinicContext, importId: string): Promise<void> {
  const standIns = await ctx.db
    .selectFrom('services')
    .select('id')
    .where('importId', '=', importId)
    .where('version', '=', 1)
    .forUpdate()
    .execute();
  const used = await servicesInUse(ctx, idsOf(standIns));
  await removeImportedServices(
    ctx,
    idsOf(standIns).filter((id) => !used.has(id)),
  );
}
