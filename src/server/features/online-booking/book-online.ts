import type { Appointment } from '../../../shared/contract/diary.ts';
import { BOOKING_LIMITS } from '../../../shared/contract/online-booking.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { confirmAtOnce } from '../automatic-mail/index.ts';
import {
  beginChange,
  bookAsClient,
  readOneAppointment,
  toIso,
  type FreeSlot,
} from '../diary/index.ts';
import { mailboxOf } from './person.ts';

/** Holds take this one alone, so that the desk never waits for a visitor who has proved nothing. */
export const onlineLock = ({ clinic }: ClinicContext): string => `online booking ${clinic.id}`;

/** What is found free after this stays free until the transaction ends. */
export async function lockOnlineBooking(ctx: ClinicContext): Promise<void> {
  await takeLocks(ctx.db, [onlineLock(ctx)]);
  await beginChange(ctx);
}

interface Booking {
  clientId: string;
  serviceId: string;
  slot: FreeSlot;
  note?: string | null;
}

/** Books an open slot for someone who has proved their address, and mails them. */
export async function bookOnline(
  ctx: ClinicContext,
  booking: Booking,
  { email, loginId }: { email: string; loginId?: string },
): Promise<Appointment> {
  const { clientId, serviceId, note, slot } = booking;
  const mailbox = mailboxOf(ctx, email);
  await checkBookingsAhead(ctx, mailbox);

  const request = { serviceId, practitionerId: slot.practitionerId, start: toIso(slot.start) };
  // A refusal would tell a visitor who is in a class, so a place that they have is confirmed again.
  let id = await placeAlreadyHad(ctx, booking);
  if (!id) {
    id = await bookAsClient(ctx, { ...request, clientId, note }, { loginId });
    await ctx.db
      .insertInto('onlineBookings')
      .values({ appointmentId: id, clientId, mailbox })
      .execute();
  }
  await confirmAtOnce(ctx, id, email);
  return readOneAppointment(ctx, id);
}

function liveAppointments({ db }: ClinicContext) {
  return db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select('appointments.id')
    .where('status', 'not in', ['CANCELLED', 'NO_SHOW']);
}

async function checkBookingsAhead(ctx: ClinicContext, mailbox: string): Promise<void> {
  const ahead = await liveAppointments(ctx)
    .innerJoin('onlineBookings', 'onlineBookings.appointmentId', 'appointments.id')
    .where('mailbox', '=', mailbox)
    .where('start', '>', ctx.now.toString())
    .execute();
  if (ahead.length < BOOKING_LIMITS.bookingsAhead) return;
  throw conflict(
    'TOO_MANY_BOOKINGS',
    `One e-mail address can have ${BOOKING_LIMITS.bookingsAhead} online bookings ahead. For more, please contact the clinic.`,
  );
}

async function placeAlreadyHad(
  ctx: ClinicContext,
  { clientId, serviceId, slot: { practitionerId, start } }: Booking,
): Promise<string | undefined> {
  const place = await liveAppointments(ctx)
    .where((eb) => eb.and({ clientId, serviceId, practitionerId, start: toIso(start) }))
    .executeTakeFirst();
  return place?.id;
}
