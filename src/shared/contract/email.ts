import * as z from 'zod';
import { LEFT_OUT_REASONS, MAIL_KIND_NAMES, MAIL_STATE_NAMES } from '../mail-kinds.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  requiredText,
  text,
} from './fields.ts';

export const MAIL_LIMITS = {
  subject: 200,
  body: 10_000,
  attachments: 5,
  /** Of all attachments together. */
  megabytes: 10,
  singlePerHour: 500,
  groupsPerDay: 20,
  testsPerHour: 20,
  /** How many of those left out of a group are named, for each reason. */
  namedLeftOut: 30,
} as const;

export function keysOf<Key extends string>(
  names: Record<Key, string>,
): z.ZodEnum<{ [K in Key]: K }> {
  return z.enum(Object.keys(names) as Key[]);
}

const MailKind = keysOf(MAIL_KIND_NAMES);
const MailState = keysOf(MAIL_STATE_NAMES);

export const LoggedMail = z.object({
  id: Id,
  clientId: Id.nullable(),
  clientName: z.string().nullable(),
  kind: MailKind,
  channel: z.enum(['EMAIL', 'SMS']),
  /** An e-mail address or a phone number. */
  recipient: z.string(),
  subject: z.string(),
  fileNames: z.array(z.string()),
  state: MailState,
  /** Why it is not sent, or not yet. */
  reason: z.string().nullable(),
  canRetry: z.boolean(),
  /** Null for automatic mail. */
  senderName: z.string().nullable(),
  createdAt: z.string(),
  sentAt: z.string().nullable(),
  nextTryAt: z.string().nullable(),
});
export type LoggedMail = z.output<typeof LoggedMail>;

const MailFilter = z.object({
  clientId: Id.optional(),
  groupId: Id.optional(),
  kind: MailKind.optional(),
  state: MailState.optional(),
  from: CalendarDate.optional(),
  to: CalendarDate.optional(),
});

export const listMails = endpoint({
  method: 'GET',
  path: 'mails',
  summary: 'What was mailed or texted for clients, newest first; never sign-in mail',
  permission: 'email.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend(MailFilter.shape),
  output: pageOf(LoggedMail),
  reads: ['email', 'clients'],
});

export const openMail = endpoint({
  method: 'GET',
  path: 'mails/:id',
  summary: 'A logged mail’s text, without its links; opening it is audited',
  permission: 'email.read',
  input: ById,
  output: LoggedMail.extend({ body: z.string(), buttonLabels: z.array(z.string()) }),
  reads: ['email'],
});

export const retryMails = endpoint({
  method: 'POST',
  path: 'mails/retry',
  summary: 'Try failed or waiting mail again now, at the client’s present address',
  permission: 'email.write',
  input: z.object({ ids: z.array(Id).min(1).max(200) }),
  output: z.object({ count: z.int() }),
  changes: ['email'],
});

/** Subject and body may hold the merge fields of `MAIL_FIELDS`. */
export const Wording = z.object({
  subject: requiredText(MAIL_LIMITS.subject),
  body: requiredText(MAIL_LIMITS.body),
});
export type Wording = z.output<typeof Wording>;

export const Draft = Wording.extend({
  uploadIds: z
    .array(Id)
    .max(MAIL_LIMITS.attachments, `A mail can have ${MAIL_LIMITS.attachments} attachments`)
    .default([]),
});

export const MailUpload = z.object({ id: Id, fileName: z.string(), bytes: z.int() });
export type MailUpload = z.output<typeof MailUpload>;

export const uploadAttachment = endpoint({
  method: 'POST',
  path: 'mail-uploads',
  summary: 'Store a file for a week, to attach it to a mail of one’s own',
  permission: 'email.write',
  input: Nothing,
  output: MailUpload,
  upload: { maxBytes: MAIL_LIMITS.megabytes * 2 ** 20 },
});

export const previewMail = endpoint({
  method: 'POST',
  path: 'mails/preview',
  summary: 'A mail as one client would get it; sends nothing',
  permission: 'email.write',
  input: z.object({
    clientId: Id,
    asGroup: z.boolean().default(false),
    subject: text(MAIL_LIMITS.subject).default(''),
    body: text(MAIL_LIMITS.body).default(''),
  }),
  output: z.object({
    clientName: z.string(),
    recipients: z.array(z.string()),
    /** Why nobody would get it. */
    reason: keysOf(LEFT_OUT_REASONS).nullable(),
    replyTo: z.string().nullable(),
    subject: z.string(),
    html: z.string(),
  }),
  reads: ['clients', 'contacts', 'clinic'],
});

export const writeToClient = endpoint({
  method: 'POST',
  path: 'mails',
  summary: 'Mail one client or, if they have no address, the relatives who may receive letters',
  permission: 'email.write',
  input: Draft.extend({ clientId: Id }),
  output: z.object({ recipients: z.array(z.string()) }),
  message: 'The mail is on its way',
  changes: ['email'],
});

export const sendTestMail = endpoint({
  method: 'POST',
  path: 'email/test',
  summary: 'Mail oneself at once, and learn what the mail server answered',
  permission: 'clinic.write',
  input: Nothing,
  output: z.object({ accepted: z.boolean(), to: z.string(), answer: z.string() }),
  changes: ['clinic', 'dashboard'],
});
