import * as z from 'zod';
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
  QueryBoolean,
  requiredText,
  text,
  TimeOfDay,
  Version,
  Weekday,
} from './fields.ts';

const MOST_SPANS_A_DAY = 12;

/** Part of one day, on the clinic's wall clock. */
export const Span = z.object({ start: TimeOfDay, end: TimeOfDay });
export type Span = z.output<typeof Span>;

export const WeeklySpan = Span.extend({ weekday: Weekday });
export type WeeklySpan = z.output<typeof WeeklySpan>;

/** Replaces the weekly hours on one date. No spans means not working. */
export const HoursException = z.object({
  date: CalendarDate,
  spans: z.array(Span).max(MOST_SPANS_A_DAY),
});
export type HoursException = z.output<typeof HoursException>;

export const Hours = z.object({
  /** The practitioner's. */
  id: Id,
  weekly: z.array(WeeklySpan),
  exceptions: z.array(HoursException),
});
export type Hours = z.output<typeof Hours>;

export const readHours = endpoint({
  method: 'GET',
  path: 'practitioners/:id/hours',
  summary: 'A practitioner’s weekly hours, and the exceptions from a date (today by default)',
  permission: 'practitioners.read',
  input: ById.extend({ from: CalendarDate.optional() }),
  output: Hours,
  reads: ['schedule'],
});

export const setWeeklyHours = endpoint({
  method: 'PUT',
  path: 'practitioners/:id/hours',
  summary: 'Replace a practitioner’s weekly hours; a practitioner changes only their own',
  permission: 'hours.write',
  input: ById.extend({ weekly: z.array(WeeklySpan).max(7 * MOST_SPANS_A_DAY) }),
  output: Hours,
  changes: ['schedule'],
});

export const setHoursException = endpoint({
  method: 'PUT',
  path: 'practitioners/:id/hours/:date',
  summary: 'Give one date other hours than usual; no spans means not working',
  permission: 'hours.write',
  input: HoursException.extend({ id: Id }),
  output: Hours,
  changes: ['schedule'],
});

export const removeHoursException = endpoint({
  method: 'DELETE',
  path: 'practitioners/:id/hours/:date',
  summary: 'Give a date its usual hours again',
  permission: 'hours.write',
  input: ById.extend({ date: CalendarDate }),
  output: Hours,
  changes: ['schedule'],
});

export const TIME_OFF_KINDS = ['BREAK', 'LEAVE', 'SICK', 'OTHER'] as const;
export type TimeOffKind = (typeof TIME_OFF_KINDS)[number];

export const TIME_OFF_NAMES: Record<TimeOffKind, string> = {
  BREAK: 'Break',
  LEAVE: 'Leave',
  SICK: 'Off sick',
  OTHER: 'Unavailable',
};

export const TimeOff = z.object({
  id: Id,
  practitionerId: Id,
  kind: z.enum(TIME_OFF_KINDS),
  start: z.string(),
  end: z.string(),
  /** Null for a manager: the front desk's note may name a client. */
  note: z.string().nullable(),
  version: Version,
});
export type TimeOff = z.output<typeof TimeOff>;

const TimeOffDetails = z.object({
  practitionerId: Id,
  kind: z.enum(TIME_OFF_KINDS),
  start: Instant,
  end: Instant,
  note: clearable(text(500)),
});

export const listTimeOff = endpoint({
  method: 'GET',
  path: 'time-off',
  summary: 'All the time off and breaks that touch a range, earliest first and unpaged',
  permission: 'practitioners.read',
  input: z.object({ from: Instant, to: Instant, practitionerId: Id.optional() }),
  output: pageOf(TimeOff),
  reads: ['schedule'],
});

export const createTimeOff = endpoint({
  method: 'POST',
  path: 'time-off',
  summary: 'Enter time off or a break; appointments in it stay booked',
  permission: 'time-off.write',
  input: TimeOffDetails,
  output: TimeOff,
  changes: ['schedule'],
});

export const updateTimeOff = endpoint({
  method: 'PATCH',
  path: 'time-off/:id',
  summary: 'Change time off; moving it by `start` alone keeps its length',
  permission: 'time-off.write',
  input: TimeOffDetails.partial().extend({ id: Id, version: Version.optional() }),
  output: TimeOff,
  changes: ['schedule'],
});

export const removeTimeOff = endpoint({
  method: 'DELETE',
  path: 'time-off/:id',
  summary: 'Remove time off',
  permission: 'time-off.write',
  input: ById,
  output: Nothing,
  changes: ['schedule'],
});

/** One day, or several in a row, on which the whole clinic is closed. */
export const ClosedDays = z.object({
  id: Id,
  name: z.string(),
  firstDay: z.string(),
  lastDay: z.string(),
});
export type ClosedDays = z.output<typeof ClosedDays>;

export const listClosedDays = endpoint({
  method: 'GET',
  path: 'closed-days',
  summary: 'List the days on which the clinic is closed, earliest first',
  permission: 'practitioners.read',
  input: ListQuery.extend({ from: CalendarDate.optional(), to: CalendarDate.optional() }),
  output: pageOf(ClosedDays),
  reads: ['schedule'],
});

export const addClosedDays = endpoint({
  method: 'POST',
  path: 'closed-days',
  summary: 'Close the clinic on a day, or from it to `lastDay`; appointments stay booked',
  permission: 'premises.write',
  input: z.object({
    name: requiredText(100),
    firstDay: CalendarDate,
    lastDay: clearable(CalendarDate),
  }),
  output: ClosedDays,
  changes: ['schedule'],
});

export const removeClosedDays = endpoint({
  method: 'DELETE',
  path: 'closed-days/:id',
  summary: 'Open the clinic again on those days',
  permission: 'premises.write',
  input: ById,
  output: Nothing,
  changes: ['schedule'],
});

export const Room = z.object({ id: Id, name: z.string(), archived: z.boolean(), version: Version });
export type Room = z.output<typeof Room>;

export const listRooms = endpoint({
  method: 'GET',
  path: 'rooms',
  summary: 'List the rooms by name',
  permission: 'practitioners.read',
  input: ListQuery.extend({ includeArchived: QueryBoolean.default(false) }),
  output: pageOf(Room),
  reads: ['schedule'],
});

export const createRoom = endpoint({
  method: 'POST',
  path: 'rooms',
  summary: 'Add a room',
  permission: 'premises.write',
  input: z.object({ name: requiredText(100) }),
  output: Room,
  changes: ['schedule'],
});

export const updateRoom = endpoint({
  method: 'PATCH',
  path: 'rooms/:id',
  summary: 'Rename, archive or restore a room',
  permission: 'premises.write',
  input: ById.extend({
    name: requiredText(100).optional(),
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Room,
  changes: ['schedule'],
});
