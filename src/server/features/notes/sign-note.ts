import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/notes.ts';
import { assertVersion, badInput } from '../../../shared/errors.ts';
import { isBlank } from '../../../shared/note-rules.ts';
import { isoInstant } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockDraft } from './lock-draft.ts';

export async function signNote(
  ctx: ClinicContext,
  { id, version, text }: Input<typeof contract.signNote>,
): Promise<contract.Note> {
  const draft = await lockDraft(ctx, id);
  assertVersion('note', draft.version, version);
  const now = isoInstant(ctx.now);
  const signing = {
    text: text ?? draft.text,
    signedAt: now,
    updatedAt: now,
    version: draft.version + 1,
  };
  const signed: contract.Note = { ...draft, ...signing, status: 'SIGNED' };
  if (isBlank(signed)) throw badInput('text', 'Write something before you sign.');

  await ctx.db
    .updateTable('notes')
    .set({ ...signing, signedName: draft.authorName })
    .where('id', '=', id)
    .execute();
  await ctx.audit('note.signed', id, { clientId: draft.clientId });
  return signed;
}
