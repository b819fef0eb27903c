import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import {
  BOOKING_LIMITS,
  type confirmBooking as endpoint,
} from '../../../shared/contract/online-booking.ts';
import { inClinic } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { countAttempt, type Throttle } from '../../platform/throttle.ts';
import { checkCode, spendCode } from '../auth/index.ts';
import { bookOnline, lockOnlineBooking } from './book-online.ts';
import { releaseHold } from './holds/stored-holds.ts';
import { offeredService } from './offer.ts';
import { checkPerson, clientFor, codeHolder } from './person.ts';
import { findOpenSlot } from './times/open-slots.ts';

/** Against someone who owns many addresses. */
const BOOKINGS: Throttle = {
  name: 'online booking',
  attempts: BOOKING_LIMITS.bookingsForCallerInADay,
  minutes: 24 * 60,
};

export async function confirmBooking(
  visit: Visit,
  asked: Input<typeof endpoint>,
): Promise<Output<typeof endpoint>> {
  const typed = { email: codeHolder(asked), purpose: 'BOOKING', code: asked.code } as const;
  await checkCode(visit, typed);
  await countAttempt(visit, BOOKINGS, `${asked.clinicId} ${visit.caller.address}`);

  return inClinic(visit, asked, async (ctx) => {
    const { isClass } = await offeredService(ctx, asked.serviceId);
    checkPerson(ctx, asked);
    await lockOnlineBooking(ctx);
    await spendCode(ctx, typed);
    const { slot } = await findOpenSlot(ctx, { ...asked, isClass }, asked.start);
    await releaseHold(ctx, asked.holdId);
    const { serviceId, email, note } = asked;
    const clientId = await clientFor(ctx, asked);
    const booked = await bookOnline(ctx, { clientId, serviceId, slot, note }, { email });
    await ctx.announce(['diary', 'clients', 'portal-access']);
    return booked;
  });
}
