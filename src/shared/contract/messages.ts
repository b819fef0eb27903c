import * as z from 'zod';
import { MESSAGE_LIMITS } from '../message-limits.ts';
import { ROLES } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  Id,
  Instant,
  ListQuery,
  Nothing,
  pageOf,
  requiredText,
  text,
  Version,
} from './fields.ts';

export const MessageText = requiredText(MESSAGE_LIMITS.characters);
/** A file may come without words. */
export const Caption = text(MESSAGE_LIMITS.characters).default('');
export const MESSAGE_UPLOAD = { maxBytes: MESSAGE_LIMITS.fileBytes };

export const Attachment = z.object({
  name: z.string(),
  bytes: z.int(),
  /** Of a small copy, if it is a picture. It lasts at least 15 minutes. */
  previewUrl: z.string().nullable(),
});
export type Attachment = z.output<typeof Attachment>;
export const AttachmentLink = z.object({ url: z.string() });

export const Message = z.object({
  id: Id,
  text: z.string(),
  file: Attachment.nullable(),
  sentAt: Instant,
  /** Null when it came from the portal. */
  authorId: Id.nullable(),
  authorName: z.string().nullable(),
  /** The portal login that wrote it or that it is for; null when it is for all of the client's. */
  loginId: Id.nullable(),
  /** By the caller. */
  unread: z.boolean(),
  /** By someone whom a team member's message was for. */
  seen: z.boolean(),
  withdrawn: z.boolean(),
});
export type Message = z.output<typeof Message>;

const Thread = pageOf(Message).extend({ unreadCount: z.int() });
export type Thread = z.output<typeof Thread>;

const Preview = z.object({
  /** Its first words, or its file's name. */
  words: z.string(),
  sentAt: Instant,
  authorId: Id.nullable(),
});
export type Preview = z.output<typeof Preview>;

const Standing = z.object({
  clientId: Id,
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  assigneeId: Id.nullable(),
  assigneeName: z.string().nullable(),
  closed: z.boolean(),
});

export const INBOX_VIEWS = ['OPEN', 'UNREAD', 'MINE', 'UNASSIGNED', 'CLOSED', 'ALL'] as const;
export type InboxView = (typeof INBOX_VIEWS)[number];

export const InboxEntry = Standing.extend({
  /** The latest message, or the latest that the search finds. */
  preview: Preview,
  unreadCount: z.int(),
});
export type InboxEntry = z.output<typeof InboxEntry>;

export const listConversations = endpoint({
  method: 'GET',
  path: 'conversations',
  summary: 'The shared inbox, latest first; a search looks at clients and at what was written',
  permission: 'messages',
  input: ListQuery.extend({ view: z.enum(INBOX_VIEWS).default('ALL') }),
  output: pageOf(InboxEntry),
  reads: ['messages', 'clients'],
});

/** A portal login's id, or all who have or are later given access to the client's portal. */
export const EVERYONE = 'EVERYONE';
const Recipient = z.union([Id, z.literal(EVERYONE)], `Use a portal login’s id, or ${EVERYONE}`);

export const Correspondent = z.object({
  loginId: Id,
  email: z.string(),
  /** The client or relative who has this address, if there is one. */
  name: z.string().nullable(),
  /** False once their access is withdrawn. */
  hasAccess: z.boolean(),
});
export type Correspondent = z.output<typeof Correspondent>;

export const Conversation = Standing.extend({
  /** Null until there is a message. */
  version: Version.nullable(),
  correspondents: z.array(Correspondent),
  /** Whom a message without `to` goes to; null when the writer has to choose. */
  replyTo: Recipient.nullable(),
});
export type Conversation = z.output<typeof Conversation>;

export const readConversation = endpoint({
  method: 'GET',
  path: 'clients/:id/conversation',
  summary: 'How a client’s conversation stands, and whom a reply can go to',
  permission: 'messages',
  input: ById,
  output: Conversation,
  reads: ['messages', 'clients', 'contacts', 'portal-access'],
});

export const updateConversation = endpoint({
  method: 'PATCH',
  path: 'clients/:id/conversation',
  summary: 'Assign, close or reopen a conversation; closing clears everyone’s unread marks on it',
  permission: 'messages',
  input: ById.extend({
    assigneeId: Id.nullable().optional(),
    closed: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Conversation,
  changes: ['messages'],
});

export const listClientMessages = endpoint({
  method: 'GET',
  path: 'clients/:id/messages',
  summary: 'A client’s messages, latest first',
  permission: 'messages',
  input: ListQuery.extend({ id: Id }),
  output: Thread,
  reads: ['messages', 'clients'],
});

export const writeToClient = endpoint({
  method: 'POST',
  path: 'clients/:id/messages',
  summary: 'Write to a client’s portal; without `to`, to the login that was last in touch',
  permission: 'messages',
  input: ById.extend({ text: MessageText, to: Recipient.optional() }),
  output: Message,
  changes: ['messages'],
});

export const sendFileToClient = endpoint({
  method: 'POST',
  path: 'clients/:id/messages/file',
  summary: 'Write to a client’s portal, with a file',
  permission: 'messages',
  input: ById.extend({ text: Caption, to: Recipient.optional() }),
  output: Message,
  upload: MESSAGE_UPLOAD,
  changes: ['messages'],
});

export const Colleague = z.object({
  id: Id,
  name: z.string(),
  role: z.enum(ROLES),
  /** False for someone who has left; what was written stays. */
  active: z.boolean(),
  preview: Preview.nullable(),
  unreadCount: z.int(),
});
export type Colleague = z.output<typeof Colleague>;

export const listColleagues = endpoint({
  method: 'GET',
  path: 'colleagues',
  summary: 'Those whom the caller can write to, latest conversation first',
  permission: 'messages',
  input: ListQuery.pick({ search: true }),
  output: pageOf(Colleague),
  reads: ['messages', 'team'],
});

export const listColleagueMessages = endpoint({
  method: 'GET',
  path: 'colleagues/:id/messages',
  summary: 'The messages between the caller and a colleague, latest first',
  permission: 'messages',
  input: ListQuery.extend({ id: Id }),
  output: Thread,
  reads: ['messages'],
});

export const writeToColleague = endpoint({
  method: 'POST',
  path: 'colleagues/:id/messages',
  summary: 'Write to a colleague; nobody else can read it',
  permission: 'messages',
  input: ById.extend({ text: MessageText }),
  output: Message,
  changes: ['messages'],
});

export const sendFileToColleague = endpoint({
  method: 'POST',
  path: 'colleagues/:id/messages/file',
  summary: 'Write to a colleague, with a file',
  permission: 'messages',
  input: ById.extend({ text: Caption }),
  output: Message,
  upload: MESSAGE_UPLOAD,
  changes: ['messages'],
});

export const markRead = endpoint({
  method: 'POST',
  path: 'messages/:id/read',
  summary: 'Mark a message, and those before it in its conversation, as read by the caller',
  permission: 'messages',
  input: ById,
  output: Nothing,
  changes: ['messages'],
});

export const markUnread = endpoint({
  method: 'POST',
  path: 'messages/:id/unread',
  summary: 'Mark a message as unread by the caller',
  permission: 'messages',
  input: ById,
  output: Nothing,
  changes: ['messages'],
});

export const withdrawMessage = endpoint({
  method: 'POST',
  path: 'messages/:id/withdraw',
  summary: 'Take a message of the clinic’s out of the portal; the record keeps it',
  permission: 'messages',
  input: ById,
  output: Message,
  changes: ['messages'],
});

export const linkToAttachment = endpoint({
  method: 'GET',
  path: 'messages/:id/link',
  summary: 'An address of a message’s file that needs no token, and lasts five to ten minutes',
  permission: 'messages',
  input: ById,
  output: AttachmentLink,
});
