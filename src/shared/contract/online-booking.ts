// The public page on which anyone can book. No answer here depends on who is a client.
import * as z from 'zod';
import { Phone } from './clients.ts';
import { endpoint } from './endpoint.ts';
import {
  CalendarDate,
  clearable,
  Email,
  Id,
  Instant,
  Nothing,
  requiredText,
  text,
} from './fields.ts';
import { MODES } from './services.ts';

export const BOOKING_LIMITS = {
  holdMinutes: 10,
  holdsForClinic: 50,
  holdsForCaller: 3,
  holdsForCallerInADay: 12,
  holdsForMailbox: 2,
  holdsOfOneTimeInAnHour: 3,
  bookingsAhead: 5,
  bookingsForCallerInADay: 30,
  weeksInAPage: 4,
} as const;

const AtClinic = z.object({ clinicId: Id });

export const PublicService = z.object({
  id: Id,
  name: z.string(),
  description: z.string().nullable(),
  durationMinutes: z.int(),
  price: z.int(),
  /** Tax comes on top of the price. */
  plusTax: z.boolean(),
  mode: z.enum(MODES),
  isClass: z.boolean(),
  practitioners: z.array(z.object({ id: Id, name: z.string() })),
});
export type PublicService = z.output<typeof PublicService>;

export const BookingOffer = z.object({
  /** Empty while online booking is off. */
  services: z.array(PublicService),
  /** Nearer to its start than this, a client cannot move or cancel an appointment. */
  cutOffMinutes: z.int(),
});
export type BookingOffer = z.output<typeof BookingOffer>;

export const readBookingOffer = endpoint({
  method: 'GET',
  path: 'portal/booking',
  summary: 'What can be booked online at a clinic, and with whom',
  permission: 'public',
  input: AtClinic,
  output: BookingOffer,
  reads: ['clinic', 'services'],
});

export const OpenDays = z.object({
  /** Only those that have a time. */
  days: z.array(
    z.object({
      date: z.string(),
      times: z.array(z.object({ start: z.string(), placesLeft: z.int().optional() })),
    }),
  ),
  /** The `from` of the pages before and after this one. */
  earlier: z.string().nullable(),
  later: z.string().nullable(),
});
export type OpenDays = z.output<typeof OpenDays>;

/** Without a practitioner, anyone will do. */
export const Wanted = z.object({ serviceId: Id, practitionerId: Id.optional() });
/** `holdId` is the visitor's own hold, which hides nothing from them. */
const Looking = AtClinic.extend({ ...Wanted.shape, holdId: Id.optional() });

export const listOpenTimes = endpoint({
  method: 'GET',
  path: 'portal/booking/times',
  summary: 'Four weeks of the times that can be booked online',
  permission: 'public',
  input: Looking.extend({ from: CalendarDate.optional() }),
  output: OpenDays,
});

const Chosen = z.object({ start: z.string(), practitionerName: z.string() });

export const holdTime = endpoint({
  method: 'POST',
  path: 'portal/booking/holds',
  summary: 'Keep a time from other online bookers for a few minutes, in place of an earlier hold',
  permission: 'public',
  input: Looking.extend({ start: Instant }),
  output: Chosen.extend({
    practitionerId: Id,
    /** Null past a limit on holds. The time is free, and can be booked all the same. */
    hold: z.object({ id: Id, until: z.string() }).nullable(),
  }),
});

export const Person = z.object({
  firstName: requiredText(100),
  lastName: clearable(text(100)),
  dateOfBirth: clearable(CalendarDate),
  email: Email,
  phone: clearable(Phone),
});
export type Person = z.output<typeof Person>;

export const BookingNote = clearable(text(500));

export const askForBookingCode = endpoint({
  method: 'POST',
  path: 'portal/booking/code',
  summary: 'Check a visitor’s details, and mail them a code; the details are not stored',
  permission: 'public',
  input: AtClinic.extend({ ...Person.shape, holdId: Id.optional() }),
  output: Nothing,
});

export const confirmBooking = endpoint({
  method: 'POST',
  path: 'portal/booking/confirm',
  summary: 'Book with the mailed code, which a refusal does not use up',
  permission: 'public',
  input: Looking.extend({
    ...Person.shape,
    start: Instant,
    note: BookingNote,
    code: requiredText(20).transform((code) => code.replace(/\s/g, '')),
  }),
  output: Chosen,
});
