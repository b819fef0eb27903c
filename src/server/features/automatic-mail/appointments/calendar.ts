import ical, {
  ICalAttendeeStatus,
  ICalCalendarMethod,
  ICalEventStatus,
  type ICalEventData,
} from 'ical-generator';
import type { ClinicContext } from '../../../platform/context.ts';
import { callLink } from '../../calls/index.ts';
import { oneLine } from '../../diary/index.ts';
import type { ClientMail } from '../../email/index.ts';
import type { Sender } from '../settings/read-settings.ts';
import type { Booking } from './read-visits.ts';

/** Its id stays and its sequence grows, so that a later copy replaces an earlier, mailed or not. */
export function calendarEvent(
  ctx: ClinicContext,
  { name, address, phone }: Pick<Sender, 'name' | 'address' | 'phone'>,
  { id, start, end, version, status, mode, serviceName, practitionerName }: Booking,
): ICalEventData {
  const isOff = status === 'CANCELLED';
  const join = mode === 'VIDEO' && !isOff ? ` Join: ${callLink(ctx, id)}` : '';
  return {
    ...{ id, start, end },
    sequence: version - 1,
    stamp: new Date(ctx.now.epochMilliseconds),
    status: isOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary: oneLine(`${serviceName} at ${name}`),
    description: oneLine(`With ${practitionerName}.${phone ? ` Phone: ${phone}` : ''}${join}`),
    location: mode === 'VIDEO' ? 'By video' : oneLine(address ?? name),
  };
}

/** One appointment is an invitation, which calendars keep up to date. That cannot hold several. */
export function calendarFor(
  ctx: ClinicContext,
  sender: Sender,
  bookings: Booking[],
  to: string,
): NonNullable<ClientMail['calendar']> {
  const isInvitation = bookings.length === 1;
  const single = bookings[0]!.status === 'CANCELLED' ? 'CANCEL' : 'REQUEST';
  const method = isInvitation ? single : 'PUBLISH';
  const { mailFrom } = ctx.config;
  const organizer = {
    name: oneLine(sender.name),
    email: sender.email ?? /<([^<>]+)>/.exec(mailFrom)?.[1] ?? mailFrom,
  };
  const attendee = { email: oneLine(to), status: ICalAttendeeStatus.ACCEPTED, rsvp: false };
  const calendar = ical({
    prodId: { company: 'Kinehub', product: 'Mail' },
    method: ICalCalendarMethod[method],
    events: bookings.map((booking) => ({
      ...calendarEvent(ctx, sender, booking),
      organizer,
      attendees: isInvitation ? [attendee] : [],
    })),
  });
  return { method, content: calendar.toString() };
}
