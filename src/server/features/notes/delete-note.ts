import type { Note } from '../../../shared/contract/notes.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockDraft } from './lock-draft.ts';

export async function deleteNote(ctx: ClinicContext, { id }: { id: string }): Promise<Note> {
  const draft = await lockDraft(ctx, id);
  await ctx.db.deleteFrom('notes').where('id', '=', id).execute();
  await ctx.audit('note.deleted', id, { clientId: draft.clientId });
  return draft;
}
