import * as z from 'zod';
import { LEFT_OUT_REASONS } from '../mail-kinds.ts';
import { keysOf, Draft } from './email.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  queryList,
  text,
} from './fields.ts';

/** Clients who are not archived, and who meet every condition that is given. */
const GroupFilter = z.object({
  tag: clearable(text(200)),
  /** Those who have, or have had, an appointment with this practitioner. */
  practitionerId: clearable(Id),
  seenSince: clearable(CalendarDate),
  /** Those who have been to the clinic, but not since this date. */
  notSeenSince: clearable(CalendarDate),
  noFutureAppointment: QueryBoolean.default(false),
});
export type GroupFilter = z.output<typeof GroupFilter>;

const NamedClient = z.object({ id: Id, name: z.string() });

export const Audience = z.object({
  count: z.int(),
  first: NamedClient.nullable(),
  leftOut: z.array(
    z.object({ reason: keysOf(LEFT_OUT_REASONS), count: z.int(), clients: z.array(NamedClient) }),
  ),
});
export type Audience = z.output<typeof Audience>;

export const readAudience = endpoint({
  method: 'GET',
  path: 'group-mails/audience',
  summary: 'How many of a group would get a mail, and who is left out and why',
  permission: 'email.write',
  input: GroupFilter.extend({
    /** The merge fields that the mail uses. */
    fields: queryList(text(100)).default([]),
  }),
  output: Audience,
  reads: ['clients'],
});

export const writeToGroup = endpoint({
  method: 'POST',
  path: 'group-mails',
  summary: 'Mail those of a group who consented to marketing, one message each',
  permission: 'email.write',
  input: Draft.extend(GroupFilter.shape),
  output: z.object({ id: Id, count: z.int() }),
  changes: ['email'],
});

export const GroupMail = z.object({
  id: Id,
  subject: z.string(),
  senderName: z.string().nullable(),
  createdAt: z.string(),
  stopped: z.boolean(),
  waiting: z.int(),
  sent: z.int(),
  failed: z.int(),
  withdrawn: z.int(),
});
export type GroupMail = z.output<typeof GroupMail>;

export const listGroupMails = endpoint({
  method: 'GET',
  path: 'group-mails',
  summary: 'Mail to groups, newest first, with how far each has got',
  permission: 'email.read',
  input: ListQuery,
  output: pageOf(GroupMail),
  reads: ['email'],
});

export const stopGroupMail = endpoint({
  method: 'POST',
  path: 'group-mails/:id/stop',
  summary: 'Withdraw what has not yet left of a mail to a group',
  permission: 'email.write',
  input: ById,
  output: Nothing,
  message: 'No more of it will be sent',
  changes: ['email'],
});
