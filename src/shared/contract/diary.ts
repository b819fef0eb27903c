// Appointments. Beside this: calendar.ts (date ranges, classes, free slots, the feed), series.ts,
// bulk-changes.ts and wait-list.ts.
//
// An appointment is one client's place in a session, and a session is one block in the diary: it
// has one attendee, or several if it is a class.
import * as z from 'zod';
import { CANCELLERS, PAYMENT_STATUSES, STATUSES } from '../appointment-status.ts';
import { Case } from './cases.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Id,
  Instant,
  ListQuery,
  Money,
  pageOf,
  QueryBoolean,
  queryList,
  QueryNumber,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';
import { MODES } from './services.ts';

/** When and where a session is, and what for. */
export const Placement = z.object({
  start: z.string(),
  end: z.string(),
  bufferBeforeMinutes: z.int(),
  bufferAfterMinutes: z.int(),
  practitionerId: Id,
  practitionerName: z.string(),
  serviceId: Id,
  serviceName: z.string(),
  /** The service's. */
  colour: z.string(),
  roomId: Id.nullable(),
  roomName: z.string().nullable(),
  mode: z.enum(MODES),
  /** Above 1, it is a class. */
  capacity: z.int(),
  /** It was put over another session on purpose. */
  squeezeIn: z.boolean(),
});

/** One client's place in a session. `id` and `version` are the appointment's. */
export const Attendee = z.object({
  id: Id,
  clientId: Id,
  clientName: z.string(),
  clientPhone: z.string().nullable(),
  /** The client has medical alerts; `readAppointment` gives their text. */
  hasAlerts: z.boolean(),
  status: z.enum(STATUSES),
  paymentStatus: z.enum(PAYMENT_STATUSES),
  /** It was over when it was imported, so it is not billed here. */
  importedHistory: z.boolean(),
  note: z.string().nullable(),
  seriesId: Id.nullable(),
  /** The desk's tick for "I have told them". Set with `updateAppointment`. */
  clientReached: z.boolean(),
  version: Version,
});
export type Attendee = z.output<typeof Attendee>;

export const Appointment = z.object({
  ...Attendee.shape,
  ...Placement.shape,
  sessionId: Id,
  caseId: Id.nullable(),
  /** As booked: a later change to the service leaves these alone. */
  price: z.int(),
  taxRate: z.number(),
  /** Null unless the status is CANCELLED. */
  cancellation: z
    .object({
      at: z.string(),
      by: z.enum(CANCELLERS),
      reason: z.string().nullable(),
      late: z.boolean(),
      feeWaived: z.boolean(),
    })
    .nullable(),
  /** The client booked it, on the public page or in the portal. */
  bookedOnline: z.boolean(),
  createdAt: z.string(),
});
export type Appointment = z.output<typeof Appointment>;

/**
 * What refuses a booking. The 409 has the first clash's `message`, the code `CLASH`, and
 * `details: { clashes }`. Sending `squeezeIn: true` gets past the kinds PRACTITIONER and ROOM.
 */
export const Clash = z.object({
  kind: z.enum(['PRACTITIONER', 'ROOM', 'CLASS_FULL', 'ALREADY_IN_CLASS']),
  /** A sentence that says who and when, in clinic time. */
  message: z.string(),
  /** The session that is in the way, and its times. */
  sessionId: Id,
  start: z.string(),
  end: z.string(),
});
export type Clash = z.output<typeof Clash>;

export function canSqueezeIn(clashes: Clash[]): boolean {
  return clashes.every(({ kind }) => kind === 'PRACTITIONER' || kind === 'ROOM');
}

/** Worth telling the team before they save. It never refuses. */
export const Warning = z.object({
  kind: z.enum([
    'OUTSIDE_HOURS',
    'TIME_OFF',
    'CLOSED_DAY',
    'NOT_OFFERED',
    'CLIENT_BUSY',
    'CLIENT_DECEASED',
    'CLIENT_ARCHIVED',
    'IN_THE_PAST',
    'CLOCK_CHANGE',
    'CASE_NEAR_CAP',
    'CASE_OVER_CAP',
    'CASE_NEAR_EXPIRY',
    'CASE_EXPIRED',
    'CASE_DISCHARGED',
  ]),
  message: z.string(),
});
export type Warning = z.output<typeof Warning>;

export const Occurrence = z.object({
  start: z.string(),
  end: z.string(),
  clashes: z.array(Clash),
  warnings: z.array(Warning),
  /** The class that this would join, with its attendees so far. */
  joins: z.object({ sessionId: Id, attending: z.int(), capacity: z.int() }).nullable(),
});
export type Occurrence = z.output<typeof Occurrence>;

export const Booking = z.object({
  clientId: Id,
  practitionerId: Id,
  serviceId: Id,
  start: Instant,
  /** By default, the service's duration after `start`. */
  end: Instant.optional(),
  roomId: clearable(Id),
  /**
   * Makes a series, such as `FREQ=WEEKLY;BYDAY=MO,TH;COUNT=8`. It needs COUNT or UNTIL
   * (`UNTIL=20270331` includes that day). Its first occurrence is the first match from `start` on.
   */
  rrule: clearable(text(500)),
  /** One of the client's cases. */
  caseId: clearable(Id),
});

export const previewBooking = endpoint({
  method: 'GET',
  path: 'appointments/preview',
  summary: 'The clashes and warnings of a booking or a move, for each occurrence; saves nothing',
  permission: 'diary.read',
  input: Booking.extend({
    clientId: Id.optional(),
    /** When previewing a move: the appointment, or the whole session, that would leave its place. */
    appointmentId: Id.optional(),
    sessionId: Id.optional(),
    /** What would count against the case's cap on money. By default, the service's price. */
    price: QueryNumber.pipe(Money).optional(),
  }),
  output: z.object({ occurrences: z.array(Occurrence) }),
  reads: ['diary', 'schedule', 'services', 'cases'],
});

export const bookAppointment = endpoint({
  method: 'POST',
  path: 'appointments',
  summary: 'Book an appointment, or a series, whose first is returned; a class is joined or opened',
  permission: 'diary.write',
  input: Booking.extend({
    /** These two are the service's by default. */
    mode: z.enum(MODES).optional(),
    price: Money.optional(),
    note: clearable(text(2000)),
    squeezeIn: z.boolean().optional(),
    /** Leave out the occurrences that clash. Otherwise one clash refuses the whole series. */
    skipClashes: z.boolean().optional(),
    /** Takes this entry off the wait list. */
    waitListEntryId: Id.optional(),
  }),
  output: Appointment.extend({ bookedIds: z.array(Id), skippedStarts: z.array(z.string()) }),
  changes: ['diary', 'wait-list'],
});

export const APPOINTMENT_SORTS = ['start', 'client', 'practitioner', 'service', 'status'] as const;

export const listAppointments = endpoint({
  method: 'GET',
  path: 'appointments',
  summary: 'List appointments, cancelled ones too; `search` finds by client',
  permission: 'diary.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    /** Those that end after `from` and start before `to`. */
    from: Instant.optional(),
    to: Instant.optional(),
    practitionerId: Id.optional(),
    clientId: Id.optional(),
    serviceId: Id.optional(),
    roomId: Id.optional(),
    seriesId: Id.optional(),
    caseId: Id.optional(),
    sessionId: Id.optional(),
    /** Those that a bulk move took from this practitioner. `from` and `to` then mean the old time. */
    displacedFrom: Id.optional(),
    ids: queryList(Id).optional(),
    status: queryList(z.enum(STATUSES)).optional(),
    paymentStatus: queryList(z.enum(PAYMENT_STATUSES)).optional(),
    sort: z.enum(APPOINTMENT_SORTS).default('start'),
    descending: QueryBoolean.default(false),
  }),
  output: pageOf(Appointment),
  reads: ['diary', 'clients', 'services', 'billing'],
});

export const AppointmentCard = Appointment.extend({
  medicalAlerts: z.string().nullable(),
  case: Case.nullable(),
  /** It is on an invoice, a draft too, or paid by a pack, which fixes its price and service. */
  invoiced: z.boolean(),
  clientEmail: z.string().nullable(),
  clientDateOfBirth: z.string().nullable(),
  /** "3 of 8", and the weekdays that the series falls on. */
  series: z.object({ position: z.int(), count: z.int(), weekdays: z.array(z.int()) }).nullable(),
  /** Cancelling now, for the client, would count as late. */
  lateToCancel: z.boolean(),
});
export type AppointmentCard = z.output<typeof AppointmentCard>;

export const readAppointment = endpoint({
  method: 'GET',
  path: 'appointments/:id',
  summary: 'One appointment, with its client’s alerts; opening it is audited',
  permission: 'diary.read',
  input: ById,
  output: AppointmentCard,
  reads: ['diary', 'clients', 'services', 'cases', 'billing'],
});

export const readAppointmentHistory = endpoint({
  method: 'GET',
  path: 'appointments/:id/history',
  summary: 'What happened to an appointment, oldest first',
  permission: 'diary.read',
  input: ById,
  output: z.object({
    items: z.array(
      z.object({ at: z.string(), actorName: z.string().nullable(), description: z.string() }),
    ),
  }),
  reads: ['diary'],
});

/** `start` alone keeps the length. A new service brings its length, buffers, mode and price. */
export const Move = z.object({
  start: Instant.optional(),
  end: Instant.optional(),
  practitionerId: Id.optional(),
  roomId: clearable(Id),
  mode: z.enum(MODES).optional(),
  squeezeIn: z.boolean().optional(),
});
export type Move = z.output<typeof Move>;

/**
 * This one only; series.ts has the rest. A class's attendee leaves it, and joins or opens the one
 * at the new time (`moveSession` moves a whole class). To undo, send the earlier values, with
 * `squeezeIn` as it was. Of a completed, cancelled or missed one, only the note, price, case
 * and tick change. An invoiced one keeps its price, service, client and payer (409).
 */
export const updateAppointment = endpoint({
  method: 'PATCH',
  path: 'appointments/:id',
  summary: 'Move, resize, hand over or change one appointment',
  permission: 'diary.write',
  input: Move.extend({
    id: Id,
    serviceId: Id.optional(),
    price: Money.optional(),
    note: clearable(text(2000)),
    clientReached: z.boolean().optional(),
    caseId: Booking.shape.caseId,
    /** These three cannot change here. Other values are refused, so that none is dropped in silence. */
    clientId: Id.optional(),
    status: z.enum(STATUSES).optional(),
    rrule: Booking.shape.rrule,
    version: Version.optional(),
  }),
  output: Appointment.extend({ warnings: z.array(Warning) }),
  changes: ['diary'],
});

export const CancellationDetails = z.object({
  reason: clearable(text(500)),
  /** CLIENT by default. */
  cancelledBy: z.enum(CANCELLERS).optional(),
  /** By default: the client cancelled with less notice than the clinic's rule asks. */
  late: z.boolean().optional(),
  /** By default: the clinic cancelled. */
  feeWaived: z.boolean().optional(),
});
export type CancellationDetails = z.output<typeof CancellationDetails>;

/** Any status may follow any other. Leaving CANCELLED or NO_SHOW needs the time back, so can clash. */
export const StatusChange = CancellationDetails.extend({
  status: z.enum(STATUSES),
  squeezeIn: z.boolean().optional(),
});
export type StatusChange = z.output<typeof StatusChange>;

export const setStatus = endpoint({
  method: 'POST',
  path: 'appointments/:id/status',
  summary: 'Set an appointment’s status',
  permission: 'diary.write',
  input: StatusChange.extend({ id: Id, version: Version.optional() }),
  output: Appointment,
  changes: ['diary'],
});

export const countUpcomingAppointments = endpoint({
  method: 'GET',
  path: 'practitioners/:id/upcoming-appointments',
  summary: 'How many appointments a practitioner still has ahead; names no client',
  permission: 'practitioners.read',
  input: ById,
  output: z.object({ count: z.int(), lastStart: z.string().nullable() }),
  reads: ['diary', 'team'],
});
