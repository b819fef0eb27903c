import { isDeepStrictEqual } from 'node:util';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/notes.ts';
import { assertVersion } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { checkLinks } from './check-links.ts';
import { lockDraft } from './lock-draft.ts';
import { findNote } from './select-notes.ts';

const TYPED = ['sections', 'text', 'marks'];

/** Typing is audited once for a run of saves, and does not make the clinic's screens refetch. */
export async function updateNote(
  ctx: Context,
  { id, version, ...changes }: Input<typeof contract.updateNote>,
): Promise<contract.Note> {
  const stored = await lockDraft(ctx, id);
  assertVersion('note', stored.version, version);
  const fields = (Object.keys(changes) as (keyof typeof changes)[]).filter(
    (field) => !isDeepStrictEqual(changes[field], stored[field]),
  );
  if (fields.length > 0) {
    if (fields.includes('appointmentId') || fields.includes('caseId'))
      await checkLinks(ctx, stored.clientId, changes);
    await ctx.db
      .updateTable('notes')
      .set({
        ...changes,
        sections: JSON.stringify(changes.sections),
        marks: JSON.stringify(changes.marks),
        version: stored.version + 1,
        updatedAt: ctx.now.toString(),
      })
      .where('id', '=', id)
      .execute();
    await auditOpening(ctx, 'note.edited', id);
  }
  if (fields.some((field) => !TYPED.includes(field))) await ctx.announce(['notes']);
  return findNote(ctx, id);
}
