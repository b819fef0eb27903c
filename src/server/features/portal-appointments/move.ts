import type { Input } from '../../../shared/contract/endpoint.ts';
import type { OpenDays } from '../../../shared/contract/online-booking.ts';
import type * as contract from '../../../shared/contract/portal-appointments.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { loadDirectory, moveAsClient, toIso } from '../diary/index.ts';
import {
  findOpenSlot,
  listOpenDays,
  lockOnlineBooking,
  type Search,
} from '../online-booking/index.ts';
import type { PortalContext } from '../portal/index.ts';
import { describeOne, withOwn, type Seen } from './own-appointments.ts';
import { assertChangeable, referToClinic } from './refusals.ts';

export function listTimesToMoveTo(
  ctx: PortalContext,
  { id, from }: Input<typeof contract.listTimesToMoveTo>,
): Promise<OpenDays> {
  return withOwn(ctx, id, async (clinic) =>
    listOpenDays(clinic, await searchFor(clinic, id), from),
  );
}

export function moveOwnAppointment(
  ctx: PortalContext,
  { id, start }: Input<typeof contract.moveOwnAppointment>,
): Promise<Seen> {
  return withOwn(ctx, id, async (clinic) => {
    await lockOnlineBooking(clinic);
    const search = await searchFor(clinic, id);
    const { slot } = await findOpenSlot(clinic, search, start);
    const move = { id, start: toIso(slot.start), roomId: search.roomId ?? null };
    await moveAsClient(clinic, move, { loginId: ctx.login.id });
    return describeOne(clinic, id);
  });
}

/** An appointment keeps its practitioner and length, and its room while the clinic has that. */
async function searchFor(ctx: ClinicContext, id: string): Promise<Search> {
  const appointment = await describeOne(ctx, id);
  await assertChangeable(ctx, appointment);
  const { serviceId, practitionerId, clientId, isClass } = appointment;
  if (isClass)
    await referToClinic(ctx, 'PART_OF_CLASS', 'A place in a class cannot be moved here.');
  const room = (await loadDirectory(ctx)).rooms.get(appointment.roomId ?? '');
  const roomId = room?.archived ? undefined : room?.id;
  return { serviceId, practitionerId, clientId, isClass, roomId, appointmentId: id };
}
