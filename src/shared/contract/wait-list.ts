import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  Instant,
  ListQuery,
  pageOf,
  text,
  TimeOfDay,
  Version,
  Weekday,
  UpdatedSince,
} from './fields.ts';

export const URGENCIES = ['ROUTINE', 'SOON', 'URGENT'] as const;
export type Urgency = (typeof URGENCIES)[number];
export const URGENCY_NAMES: Record<Urgency, string> = {
  ROUTINE: 'Routine',
  SOON: 'Soon',
  URGENT: 'Urgent',
};

export const WAIT_STATUSES = ['WAITING', 'BOOKED', 'REMOVED'] as const;

/** What is empty or left out does not matter to the client. */
export const Wishes = z.object({
  serviceId: Id,
  practitionerIds: z.array(Id).max(LIMITS.pageSize).optional(),
  weekdays: z.array(Weekday).max(7).optional(),
  /** The whole appointment has to lie between these two. */
  earliestTime: clearable(TimeOfDay),
  latestTime: clearable(TimeOfDay),
  /** The last date that is of use. */
  until: clearable(CalendarDate),
  urgency: z.enum(URGENCIES).optional(),
  note: clearable(text(2000)),
});
export type Wishes = z.output<typeof Wishes>;

export const WaitListEntry = z.object({
  id: Id,
  clientId: Id,
  clientName: z.string(),
  clientPhone: z.string().nullable(),
  serviceId: Id,
  serviceName: z.string(),
  practitionerIds: z.array(Id),
  weekdays: z.array(z.int()),
  earliestTime: z.string().nullable(),
  latestTime: z.string().nullable(),
  until: z.string().nullable(),
  urgency: z.enum(URGENCIES),
  note: z.string().nullable(),
  status: z.enum(WAIT_STATUSES),
  createdAt: z.string(),
  version: Version,
});
export type WaitListEntry = z.output<typeof WaitListEntry>;

export const listWaitList = endpoint({
  method: 'GET',
  path: 'wait-list',
  summary: 'The wait list: the most urgent first, then the longest waiting',
  permission: 'diary.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    status: z.enum(WAIT_STATUSES).default('WAITING'),
    clientId: Id.optional(),
    serviceId: Id.optional(),
    /** Those who would see this practitioner. */
    practitionerId: Id.optional(),
  }),
  output: pageOf(WaitListEntry),
  reads: ['wait-list', 'clients', 'services'],
});

export const readWaitListEntry = endpoint({
  method: 'GET',
  path: 'wait-list/:id',
  summary: 'One entry of the wait list',
  permission: 'diary.read',
  input: ById,
  output: WaitListEntry,
  reads: ['wait-list', 'clients', 'services'],
});

export const addToWaitList = endpoint({
  method: 'POST',
  path: 'wait-list',
  summary: 'Put a client on the wait list',
  permission: 'diary.write',
  input: Wishes.extend({ clientId: Id }),
  output: WaitListEntry,
  changes: ['wait-list'],
});

export const updateWaitListEntry = endpoint({
  method: 'PATCH',
  path: 'wait-list/:id',
  summary: 'Change an entry, take it off the wait list or put it back',
  permission: 'diary.write',
  input: Wishes.partial().extend({
    id: Id,
    status: z.enum(WAIT_STATUSES).optional(),
    version: Version.optional(),
  }),
  output: WaitListEntry,
  changes: ['wait-list'],
});

/** Book one with `bookAppointment`: its client, service, `start`, and its id as `waitListEntryId`. */
export const WaitListMatch = WaitListEntry.extend({ start: z.string(), end: z.string() });
export type WaitListMatch = z.output<typeof WaitListMatch>;

export const matchWaitList = endpoint({
  method: 'GET',
  path: 'wait-list/matches',
  summary: 'Who on the wait list could start in a practitioner’s free time, best first',
  permission: 'diary.read',
  input: z.object({ practitionerId: Id, start: Instant, end: Instant }),
  output: z.object({ items: z.array(WaitListMatch) }),
  reads: ['wait-list', 'diary', 'schedule'],
});
