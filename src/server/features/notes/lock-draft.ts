import type { Note } from '../../../shared/contract/notes.ts';
import { conflict, forbidden, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { selectNotes } from './select-notes.ts';

/** Nobody else can change it until commit. */
export async function lockAnyDraft(ctx: ClinicContext, id: string): Promise<Note> {
  const note = await selectNotes(ctx)
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow(() => notFound('note'));
  if (note.status === 'SIGNED')
    throw conflict('NOTE_SIGNED', 'This note is signed, and never changes. Add an amendment.');
  return { ...note, amendments: [] };
}

/** The actor's own. */
export async function lockDraft(ctx: ClinicContext, id: string): Promise<Note> {
  const draft = await lockAnyDraft(ctx, id);
  if (draft.authorId !== ctx.actorId)
    throw forbidden('Only its author can change, sign or delete a draft.', 'NOT_THE_AUTHOR');
  return draft;
}
