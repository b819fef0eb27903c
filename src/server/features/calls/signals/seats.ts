import { conflict, forbidden } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { loadDirectory } from '../../diary/index.ts';
import { loadCall } from '../load-call.ts';
import type { Admitted } from '../pass.ts';
import { notify } from './notices.ts';

export const SEAT_TAKEN = 'SEAT_TAKEN';
export const RENEW_EVERY_MS = 15_000;

export interface Seat extends Admitted {
  id: string;
}

const heldUntil = ({ now }: ClinicContext): string =>
  now.add({ milliseconds: 4 * RENEW_EVERY_MS }).toString();

/** A side's newer connection takes the seat from its older one, which may be dead already. */
export async function takeSeat(ctx: ClinicContext, seat: Seat): Promise<void> {
  const { id, appointmentId, side } = seat;
  await assertWelcome(ctx, seat);
  const held = { id, since: ctx.now.toString(), heldUntil: heldUntil(ctx) };
  await ctx.db
    .insertInto('callSeats')
    .values({ appointmentId, side, ...held })
    .onConflict((taken) => taken.columns(['clinicId', 'appointmentId', 'side']).doUpdateSet(held))
    .execute();
  await ctx.audit('call.joined', appointmentId, { side });
  await tellOfSeats(ctx, seat);
}

/** Refuses one who may no longer be here. Resolves to the id of the other side's seat. */
export async function renewSeat(ctx: ClinicContext, seat: Seat): Promise<string | null> {
  await assertWelcome(ctx, seat);
  await ctx.db
    .updateTable('callSeats')
    .set({ heldUntil: heldUntil(ctx) })
    .where((eb) => eb.and({ appointmentId: seat.appointmentId, id: seat.id }))
    .returning('id')
    .executeTakeFirstOrThrow(() => conflict(SEAT_TAKEN, 'Another window has joined.'));
  const other = await ctx.db
    .selectFrom('callSeats')
    .select('id')
    .where('appointmentId', '=', seat.appointmentId)
    .where('side', '!=', seat.side)
    .where('heldUntil', '>', ctx.now.toString())
    .executeTakeFirst();
  return other?.id ?? null;
}

export async function leaveSeat(ctx: ClinicContext, seat: Seat): Promise<void> {
  const left = await ctx.db
    .deleteFrom('callSeats')
    .where((eb) => eb.and({ appointmentId: seat.appointmentId, id: seat.id }))
    .returning('id')
    .executeTakeFirst();
  if (left) await tellOfSeats(ctx, seat);
}

async function assertWelcome(ctx: ClinicContext, seat: Seat): Promise<void> {
  const { state, practitionerId } = await loadCall(ctx, seat.appointmentId);
  if (state !== 'OPEN') throw forbidden('This call is not open.');
  if (seat.side === 'CLIENT') return;
  const { practitioners } = await loadDirectory(ctx);
  if (practitionerId !== seat.actorId || !practitioners.get(practitionerId)?.active)
    throw forbidden('This is not your appointment.');
}

async function tellOfSeats(ctx: ClinicContext, { appointmentId }: Seat): Promise<void> {
  await notify(ctx.db, { appointmentId });
  await ctx.announce(['calls']);
}
