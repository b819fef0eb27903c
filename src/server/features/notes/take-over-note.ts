import { sql } from 'kysely';
import type { Note } from '../../../shared/contract/notes.ts';
import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { lockAnyDraft } from './lock-draft.ts';
import { findNote } from './select-notes.ts';

/** Nobody signs in another's name, so a draft that was left behind first gets a new author. */
export async function takeOverNote(ctx: Context, { id }: { id: string }): Promise<Note> {
  const { isAbandoned, authorId, authorName, clientId, version } = await lockAnyDraft(ctx, id);
  if (!isAbandoned)
    throw conflict('AUTHOR_IS_HERE', `This draft is ${authorName}’s, who is still on the team.`);
  await ctx.db
    .updateTable('notes')
    .set({
      authorId: ctx.actor.membershipId,
      begunBy: sql`coalesce(begun_by, author_id)`,
      version: version + 1,
      updatedAt: ctx.now.toString(),
    })
    .where('id', '=', id)
    .execute();
  await ctx.audit('note.taken-over', id, { clientId, formerAuthorId: authorId });
  return findNote(ctx, id);
}
