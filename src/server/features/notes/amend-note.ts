import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/notes.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { findNote } from './select-notes.ts';

/** Any practitioner may amend, under their own name. */
export async function amendNote(
  ctx: ClinicContext,
  { id, text }: Input<typeof contract.amendNote>,
): Promise<contract.Note> {
  const { actorId: authorId, now } = ctx;
  if (!authorId) throw new Error('An amendment has an author');
  const { status, clientId } = await findNote(ctx, id);
  if (status !== 'SIGNED')
    throw conflict('NOTE_NOT_SIGNED', 'Only a signed note is amended. This one is a draft.');
  await ctx.db
    .insertInto('noteAmendments')
    .values({
      noteId: id,
      authorId,
      authorName: memberName<string>(sql.val(authorId)),
      text,
      createdAt: now.toString(),
    })
    .execute();
  await ctx.audit('note.amended', id, { clientId });
  return findNote(ctx, id);
}
