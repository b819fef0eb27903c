import type { Note } from '../../../shared/contract/notes.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { findNote } from './select-notes.ts';

export async function readNote(ctx: Context, { id }: { id: string }): Promise<Note> {
  const note = await findNote(ctx, id);
  await auditOpening(ctx, 'client.notes-opened', note.clientId);
  return note;
}
