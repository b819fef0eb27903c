import type { BookingOffer, PublicService } from '../../../shared/contract/online-booking.ts';
import { offers, type Service } from '../../../shared/contract/services.ts';
import { conflict, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { loadDirectory } from '../diary/index.ts';

/** The services that pass and that someone offers, classes last, for a client's eyes. */
export async function publicServices(
  ctx: ClinicContext,
  passes: (service: Service) => boolean,
): Promise<PublicService[]> {
  const { services, practitioners } = await loadDirectory(ctx);
  const { pricesIncludeTax } = await ctx.db
    .selectFrom('clinics')
    .select('pricesIncludeTax')
    .executeTakeFirstOrThrow();
  const active = [...practitioners.values()].filter((each) => each.active);
  return [...services.values()]
    .filter((service) => !service.archived && passes(service))
    .map((service) => ({
      ...service,
      plusTax: !pricesIncludeTax && service.taxRate > 0,
      isClass: service.capacity > 1,
      practitioners: active.filter(({ id }) => offers(service, id)),
    }))
    .filter((service) => service.practitioners.length > 0)
    .sort((a, b) => Number(a.isClass) - Number(b.isClass));
}

export async function readOffer(ctx: ClinicContext): Promise<BookingOffer> {
  const { onlineBooking, cutOffMinutes } = await ctx.db
    .selectFrom('clinics')
    .select(['onlineBooking', 'lateCancellationMinutes as cutOffMinutes'])
    .executeTakeFirstOrThrow();
  const services = onlineBooking ? await publicServices(ctx, (each) => each.bookableOnline) : [];
  return { services, cutOffMinutes };
}

/** Refuses while there is nothing to book. */
export async function offeredServices(ctx: ClinicContext): Promise<PublicService[]> {
  const { services } = await readOffer(ctx);
  if (services.length > 0) return services;
  throw conflict('BOOKING_OFF', 'This clinic does not take bookings online. Please contact it.');
}

export async function offeredService(ctx: ClinicContext, id: string): Promise<PublicService> {
  const service = (await offeredServices(ctx)).find((each) => each.id === id);
  if (!service) throw notFound('service');
  return service;
}
