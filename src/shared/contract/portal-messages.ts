// A login sees what it wrote and what was written to it, and nothing of another login's.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { ById, Id, ListQuery, Nothing, pageOf } from './fields.ts';
import { AttachmentLink, Caption, Message, MESSAGE_UPLOAD, MessageText } from './messages.ts';

/** `authorName` is null on the login's own. */
export const OwnMessage = Message.pick({
  id: true,
  text: true,
  file: true,
  sentAt: true,
  authorName: true,
  unread: true,
}).extend({ clientId: Id });
export type OwnMessage = z.output<typeof OwnMessage>;

export const listOwnMessages = endpoint({
  method: 'GET',
  path: 'portal/messages',
  summary: 'The messages between this login and the clinic, latest first',
  permission: 'portal',
  input: ListQuery.omit({ search: true }).extend({ clientId: Id.optional() }),
  output: pageOf(OwnMessage),
});

export const countUnreadReplies = endpoint({
  method: 'GET',
  path: 'portal/messages/unread',
  summary: 'How many of the clinic’s messages this login has yet to read, by client',
  permission: 'portal',
  input: Nothing,
  output: z.object({ items: z.array(z.object({ clientId: Id, count: z.int() })) }),
});

export const writeToClinic = endpoint({
  method: 'POST',
  path: 'portal/messages',
  summary: 'Write to the clinic about one of this login’s clients',
  permission: 'portal',
  input: z.object({ clientId: Id, text: MessageText }),
  output: OwnMessage,
  changes: ['messages'],
});

export const sendFileToClinic = endpoint({
  method: 'POST',
  path: 'portal/messages/file',
  summary: 'Write to the clinic, with a picture, a video or a PDF',
  permission: 'portal',
  input: z.object({ clientId: Id, text: Caption }),
  output: OwnMessage,
  upload: MESSAGE_UPLOAD,
  changes: ['messages'],
});

export const markRepliesRead = endpoint({
  method: 'POST',
  path: 'portal/messages/:id/read',
  summary: 'Mark a message, and those before it about the same client, as read',
  permission: 'portal',
  input: ById,
  output: Nothing,
});

export const linkToOwnAttachment = endpoint({
  method: 'GET',
  path: 'portal/messages/:id/link',
  summary: 'An address of a message’s file that needs no token, and lasts five to ten minutes',
  permission: 'portal',
  input: ById,
  output: AttachmentLink,
});
