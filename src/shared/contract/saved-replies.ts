import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { ById, Id, Nothing, pageOf, requiredText, Version } from './fields.ts';
import { MessageText } from './messages.ts';

const Wording = z.object({ name: requiredText(80), text: MessageText });

export const SavedReply = z.object({
  id: Id,
  name: z.string(),
  text: z.string(),
  version: Version,
});
export type SavedReply = z.output<typeof SavedReply>;

export const listSavedReplies = endpoint({
  method: 'GET',
  path: 'saved-replies',
  summary: 'All of the clinic’s saved replies, by name',
  permission: 'messages',
  input: Nothing,
  output: pageOf(SavedReply),
  reads: ['messages'],
});

export const addSavedReply = endpoint({
  method: 'POST',
  path: 'saved-replies',
  summary: 'Save a reply for the whole team',
  permission: 'messages',
  input: Wording,
  output: SavedReply,
  changes: ['messages'],
});

export const updateSavedReply = endpoint({
  method: 'PATCH',
  path: 'saved-replies/:id',
  summary: 'Change a saved reply',
  permission: 'messages',
  input: Wording.partial().extend({ id: Id, version: Version.optional() }),
  output: SavedReply,
  changes: ['messages'],
});

export const deleteSavedReply = endpoint({
  method: 'DELETE',
  path: 'saved-replies/:id',
  summary: 'Delete a saved reply',
  permission: 'messages',
  input: ById,
  output: Nothing,
  changes: ['messages'],
});
