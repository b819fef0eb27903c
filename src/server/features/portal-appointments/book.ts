import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/portal-appointments.ts';
import { conflict, notFound } from '../../../shared/errors.ts';
import { loadVisits } from '../diary/index.ts';
import {
  bookOnline,
  findOpenSlot,
  lockOnlineBooking,
  offeredService,
} from '../online-booking/index.ts';
import type { PortalContext } from '../portal/index.ts';
import { describeOne, type Seen } from './own-appointments.ts';
import { referToClinic } from './refusals.ts';

export async function bookOwnAppointment(
  { db, login, asClinic }: PortalContext,
  { clientId, serviceId, practitionerId, start, note }: Input<typeof contract.bookOwnAppointment>,
): Promise<Seen> {
  const { deceased } = await db
    .selectFrom('clients')
    .select('deceased')
    .where('id', '=', clientId)
    .executeTakeFirstOrThrow(() => notFound('client'));

  return asClinic(async (ctx) => {
    if (deceased) await referToClinic(ctx, 'NOT_BOOKABLE', 'This cannot be booked here.');
    const { isClass } = await offeredService(ctx, serviceId);
    await lockOnlineBooking(ctx);
    const { slot } = await findOpenSlot(ctx, { serviceId, practitionerId, isClass }, start);
    if ((await loadVisits(ctx, [clientId], slot)).length > 0)
      throw conflict('ALREADY_BOOKED', 'You already have an appointment then.');
    const by = { email: login.email, loginId: login.id };
    const { id } = await bookOnline(ctx, { clientId, serviceId, slot, note }, by);
    return describeOne(ctx, id);
  });
}
