import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { Attendee, Booking, CancellationDetails, Move, Placement, Warning } from './diary.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  Id,
  Instant,
  Nothing,
  QueryBoolean,
  queryList,
  QueryNumber,
  Version,
} from './fields.ts';

/** One block in the diary. */
export const Session = Placement.extend({
  id: Id,
  /** It holds its time. False once all its attendees have cancelled or not shown up. */
  live: z.boolean(),
  /** By name, with the cancelled and the missed: a class's register. */
  attendees: z.array(Attendee),
  version: Version,
});
export type Session = z.output<typeof Session>;

/** Clinic dates, both included, and at most `LIMITS.calendarDays`. Everyone, if none is named. */
const CalendarRange = z.object({
  from: CalendarDate,
  to: CalendarDate,
  practitionerIds: queryList(Id).optional(),
});
export type CalendarRange = z.output<typeof CalendarRange>;

export const readCalendar = endpoint({
  method: 'GET',
  path: 'calendar',
  summary: 'The sessions that touch a range of dates, by start',
  permission: 'diary.read',
  // No-shows always come, with `live: false`.
  input: CalendarRange.extend({ includeCancelled: QueryBoolean.default(false) }),
  output: z.object({ sessions: z.array(Session) }),
  reads: ['diary', 'clients', 'services', 'schedule', 'billing'],
});

const PractitionerSpan = z.object({ practitionerId: Id, start: z.string(), end: z.string() });

export const CalendarHours = z.object({
  /** Instants, each span within one clinic date. Exceptions are applied; a closed day has none. */
  working: z.array(PractitionerSpan.extend({ date: z.string() })),
  timeOff: z.array(
    PractitionerSpan.extend({
      id: Id,
      kind: z.enum(['BREAK', 'LEAVE', 'SICK', 'OTHER']),
      note: z.string().nullable(),
      version: Version,
    }),
  ),
  closedDays: z.array(z.object({ date: z.string(), name: z.string() })),
});
export type CalendarHours = z.output<typeof CalendarHours>;

export const readCalendarHours = endpoint({
  method: 'GET',
  path: 'calendar/hours',
  summary: 'Working hours, time off and closed days in a range of dates',
  permission: 'diary.read',
  input: CalendarRange,
  output: CalendarHours,
  reads: ['schedule', 'clinic', 'team'],
});

export const readSession = endpoint({
  method: 'GET',
  path: 'sessions/:id',
  summary: 'One session, with its register',
  permission: 'diary.read',
  input: ById,
  output: Session,
  reads: ['diary', 'clients', 'billing'],
});

/** To add an attendee, book the class's service with its practitioner and start. */
export const scheduleClass = endpoint({
  method: 'POST',
  path: 'sessions',
  summary: 'Put a class in the diary before anyone has booked; it holds its time even when empty',
  permission: 'diary.write',
  input: Booking.omit({ clientId: true, caseId: true }).extend({
    squeezeIn: z.boolean().optional(),
    skipClashes: z.boolean().optional(),
  }),
  output: z.object({ sessions: z.array(Session) }),
  changes: ['diary'],
});

/** What a drag calls, for a class or not. Undo is the earlier values, with `squeezeIn` as it was. */
export const moveSession = endpoint({
  method: 'PATCH',
  path: 'sessions/:id',
  summary: 'Move, resize or hand over a session with all its attendees',
  permission: 'diary.write',
  input: Move.extend({
    id: Id,
    /** For a class only. */
    capacity: z.int().min(2).max(LIMITS.classCapacity).optional(),
    version: Version.optional(),
  }),
  output: Session.extend({ warnings: z.array(Warning) }),
  changes: ['diary'],
});

/** Undo with `undoStatuses` on `cancelledIds`. */
export const cancelSession = endpoint({
  method: 'POST',
  path: 'sessions/:id/cancel',
  summary: 'Call off a class: by default the clinic cancels every attendee, without a fee',
  permission: 'diary.write',
  input: CancellationDetails.extend({ id: Id }),
  output: Session.extend({ cancelledIds: z.array(Id) }),
  changes: ['diary'],
});

export const FreeSlot = PractitionerSpan.extend({
  /** Only where the slot is a place in a class that is already in the diary. */
  placesLeft: z.int().optional(),
});
export type FreeSlot = z.output<typeof FreeSlot>;

const SlotQuery = z.object({
  serviceId: Id,
  /** By default, everyone who offers the service. */
  practitionerId: Id.optional(),
  /** The room has to be free too. */
  roomId: Id.optional(),
  /** From the start of each working span. By default, the clinic's step. */
  stepMinutes: QueryNumber.int().min(5).max(LIMITS.appointmentMinutes).optional(),
  /** By default, the service's. */
  durationMinutes: QueryNumber.int().min(1).max(LIMITS.appointmentMinutes).optional(),
  /** When rescheduling: this appointment's own time counts as free. */
  appointmentId: Id.optional(),
});
export type SlotQuery = z.output<typeof SlotQuery>;

const FreeSlots = z.object({ items: z.array(FreeSlot), total: z.int() });

export const readAvailability = endpoint({
  method: 'GET',
  path: 'availability',
  summary: 'The free slots still ahead in a range of dates, by start',
  permission: 'diary.read',
  input: SlotQuery.extend({ from: CalendarDate, to: CalendarDate }),
  output: FreeSlots,
  reads: ['diary', 'schedule', 'services'],
});

export const nextFreeSlots = endpoint({
  method: 'GET',
  path: 'availability/next',
  summary: 'The first free slots, looking up to 92 days ahead',
  permission: 'diary.read',
  input: SlotQuery.extend({
    /** Slots that start at or after this. By default, now. */
    from: Instant.optional(),
    limit: QueryNumber.int().min(1).max(LIMITS.pageSize).default(10),
    /** At most this many on one date, to offer a choice of days. */
    perDay: QueryNumber.int().min(1).max(LIMITS.pageSize).optional(),
  }),
  output: FreeSlots,
  reads: ['diary', 'schedule', 'services'],
});

const FeedState = z.object({ createdAt: z.string().nullable() });

export const readFeed = endpoint({
  method: 'GET',
  path: 'calendar-feed',
  summary: 'Since when the caller has had a calendar feed, if they have one',
  permission: 'diary.feed',
  input: Nothing,
  output: FeedState,
  reads: ['feed'],
});

export const createFeed = endpoint({
  method: 'POST',
  path: 'calendar-feed',
  summary: 'Make the caller’s private feed address, shown only now; an earlier one stops working',
  permission: 'diary.feed',
  input: Nothing,
  output: FeedState.extend({ url: z.string() }),
  changes: ['feed'],
});

export const revokeFeed = endpoint({
  method: 'DELETE',
  path: 'calendar-feed',
  summary: 'Stop the caller’s feed',
  permission: 'diary.feed',
  input: Nothing,
  output: FeedState,
  changes: ['feed'],
});

export const downloadFeed = endpoint({
  method: 'GET',
  path: 'feeds/:token/diary.ics',
  summary: 'A practitioner’s diary as iCalendar, without client names',
  permission: 'public',
  input: z.object({ token: z.string() }),
  output: Nothing,
  download: 'text/calendar; charset=utf-8',
});
