// A client's own appointments and places on the wait list.
import * as z from 'zod';
import { STATUSES } from '../appointment-status.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  Instant,
  ListQuery,
  Nothing,
  pageOf,
  text,
} from './fields.ts';
import { BookingNote, OpenDays, PublicService, Wanted } from './online-booking.ts';
import { MODES } from './services.ts';
import { WaitListEntry, Wishes } from './wait-list.ts';

export const MOST_OWN_WAITS = 5;

export const OwnAppointment = z.object({
  id: Id,
  clientId: Id,
  start: z.string(),
  end: z.string(),
  status: z.enum(STATUSES),
  serviceName: z.string(),
  practitionerName: z.string(),
  mode: z.enum(MODES),
  isClass: z.boolean(),
  /** Booked or confirmed, and not yet begun. */
  isAhead: z.boolean(),
  /** The clinic's cut-off for moving and cancelling. Null once nothing can be changed. */
  changeableUntil: z.string().nullable(),
});
export type OwnAppointment = z.output<typeof OwnAppointment>;

export const listOwnAppointments = endpoint({
  method: 'GET',
  path: 'portal/appointments',
  summary: 'The login’s clients’ appointments: the next first, then the past from the latest',
  permission: 'portal',
  input: ListQuery.omit({ search: true }).extend({
    clientId: Id.optional(),
    when: z.enum(['upcoming', 'past']).optional(),
  }),
  output: pageOf(OwnAppointment),
});

export const readOwnAppointment = endpoint({
  method: 'GET',
  path: 'portal/appointments/:id',
  summary: 'One of the login’s appointments',
  permission: 'portal',
  input: ById,
  output: OwnAppointment,
});

export const bookOwnAppointment = endpoint({
  method: 'POST',
  path: 'portal/appointments',
  summary: 'Book another visit, at one of the times of `portal/booking/times`',
  permission: 'portal',
  input: Wanted.extend({ clientId: Id, start: Instant, note: BookingNote }),
  output: OwnAppointment,
  changes: ['diary'],
});

export const confirmOwnAppointment = endpoint({
  method: 'POST',
  path: 'portal/appointments/:id/confirm',
  summary: 'Say that the client is coming',
  permission: 'portal',
  input: ById,
  output: OwnAppointment,
  changes: ['diary'],
});

export const listTimesToMoveTo = endpoint({
  method: 'GET',
  path: 'portal/appointments/:id/times',
  summary: 'Four weeks of the times that an appointment can move to',
  permission: 'portal',
  input: ById.extend({ from: CalendarDate.optional() }),
  output: OpenDays,
});

export const moveOwnAppointment = endpoint({
  method: 'POST',
  path: 'portal/appointments/:id/move',
  summary: 'Move an appointment to a free time of its practitioner, before the cut-off',
  permission: 'portal',
  input: ById.extend({ start: Instant }),
  output: OwnAppointment,
  changes: ['diary'],
});

export const cancelOwnAppointment = endpoint({
  method: 'POST',
  path: 'portal/appointments/:id/cancel',
  summary: 'Cancel an appointment or a place in a class, before the cut-off',
  permission: 'portal',
  input: ById.extend({ reason: clearable(text(500)) }),
  output: OwnAppointment,
  changes: ['diary'],
});

export const downloadOwnAppointment = endpoint({
  method: 'GET',
  path: 'portal/appointments/:id/calendar',
  summary: 'An appointment as a file for a calendar app',
  permission: 'portal',
  input: ById,
  output: Nothing,
  download: 'text/calendar; charset=utf-8',
});

export const OwnWaitList = z.object({
  items: z.array(
    WaitListEntry.pick({
      id: true,
      clientId: true,
      serviceName: true,
      weekdays: true,
      earliestTime: true,
      latestTime: true,
      until: true,
    }),
  ),
  /** What can be waited for: services that may be booked online, and those the client has had. */
  services: z.array(PublicService.pick({ id: true, name: true, practitioners: true })),
});
export type OwnWaitList = z.output<typeof OwnWaitList>;

export const readOwnWaitList = endpoint({
  method: 'GET',
  path: 'portal/wait-list',
  summary: 'What the login’s clients are waiting for',
  permission: 'portal',
  input: z.object({ clientId: Id.optional() }),
  output: OwnWaitList,
});

export const joinWaitList = endpoint({
  method: 'POST',
  path: 'portal/wait-list',
  summary: 'Join the wait list',
  permission: 'portal',
  input: Wishes.omit({ urgency: true }).extend({ clientId: Id, note: BookingNote }),
  output: ById,
  changes: ['wait-list'],
});

export const leaveWaitList = endpoint({
  method: 'DELETE',
  path: 'portal/wait-list/:id',
  summary: 'Leave the wait list',
  permission: 'portal',
  input: ById,
  output: Nothing,
  changes: ['wait-list'],
});
