// What the three dashboards show, but for "Needs attention", which is in attention.ts.
import * as z from 'zod';
import { Session } from './calendar.ts';
import { endpoint } from './endpoint.ts';
import { CalendarDate, Id, Nothing } from './fields.ts';
import { WaitListMatch } from './wait-list.ts';

export const GAP_LIMITS = { days: 7, noticeMinutes: 60, shown: 20 } as const;
export const FAILED_MAIL_DAYS = 7;

const Day = z.object({
  date: z.string(),
  closedFor: z.string().nullable(),
  sessions: z.array(Session),
  /** The first later day that has anything booked. */
  next: z.object({ date: z.string(), sessions: z.array(Session) }).nullable(),
});
export type Day = z.output<typeof Day>;

export const readDay = endpoint({
  method: 'GET',
  path: 'dashboard/day',
  summary: 'Today’s sessions and the next booked day’s: a practitioner’s own; for staff, all',
  permission: 'diary.read',
  input: Nothing,
  output: Day,
  reads: ['diary', 'clients', 'services', 'schedule', 'clinic', 'billing'],
});

const Gap = WaitListMatch.extend({ practitionerId: Id, practitionerName: z.string() });
export type Gap = z.output<typeof Gap>;

export const listGaps = endpoint({
  method: 'GET',
  path: 'dashboard/gaps',
  summary: 'Free times in the next seven days, each with someone on the wait list whom it suits',
  permission: 'diary.read',
  input: Nothing,
  output: z.object({ items: z.array(Gap), waiting: z.int() }),
  reads: ['wait-list', 'diary', 'schedule', 'services', 'clients', 'clinic', 'team'],
});

const Week = z.object({
  dates: z.array(z.object({ date: z.string(), closedFor: z.string().nullable() })),
  practitioners: z.array(
    z.object({
      id: Id,
      name: z.string(),
      colour: z.string(),
      /** In the order of `dates`. `isAway` means that time off takes all the day's hours. */
      days: z.array(
        z.object({ workingMinutes: z.int(), bookedMinutes: z.int(), isAway: z.boolean() }),
      ),
    }),
  ),
});
export type Week = z.output<typeof Week>;

export const readWeek = endpoint({
  method: 'GET',
  path: 'dashboard/week',
  summary: 'Each practitioner’s working and booked minutes on seven days; names no client',
  permission: 'team.manage',
  input: z.object({ from: CalendarDate }),
  output: Week,
  reads: ['schedule', 'clinic', 'team'],
});

const Health = z.object({
  /** In the last `FAILED_MAIL_DAYS`. */
  failedMail: z.int(),
  /** A mail server has accepted a test mail. */
  mailTested: z.boolean(),
  publicUrl: z.string(),
  isPublicHttps: z.boolean(),
  backup: z.object({
    nightly: z.boolean(),
    madeAt: z.string().nullable(),
    leftMachine: z.boolean(),
    failedAt: z.string().nullable(),
  }),
});
export type Health = z.output<typeof Health>;

export const readHealth = endpoint({
  method: 'GET',
  path: 'dashboard/health',
  summary: 'Failed mail, the last backup, and what going live still needs; names no client',
  permission: 'team.manage',
  input: Nothing,
  output: Health,
  reads: ['dashboard', 'clinic'],
});

const SetUp = z.object({
  practitioner: z.boolean(),
  hours: z.boolean(),
  service: z.boolean(),
  client: z.boolean(),
  /** One that was made here, and not imported. */
  booking: z.boolean(),
});
export type SetUp = z.output<typeof SetUp>;

export const readSetUp = endpoint({
  method: 'GET',
  path: 'dashboard/set-up',
  summary: 'Which steps towards its first booking the clinic has taken',
  permission: 'dashboard',
  input: Nothing,
  output: SetUp,
  reads: ['team', 'schedule', 'services', 'clients', 'diary'],
});
