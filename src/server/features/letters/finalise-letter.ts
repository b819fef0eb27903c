import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/letters.ts';
import { assertVersion, badInput } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { refuseUnfilledFields } from './check-fields.ts';
import { fillLetter } from './fill-letter.ts';
import { mergeValues } from './merge-values.ts';
import { findLetter, lockOwnDraft } from './select-letters.ts';

export async function finaliseLetter(
  ctx: ClinicContext,
  { id, version }: Input<typeof contract.finaliseLetter>,
): Promise<contract.Letter> {
  const draft = await lockOwnDraft(ctx, id);
  assertVersion('letter', draft.version, version);
  if (draft.body === '') throw badInput('body', 'The letter is empty.');
  const texts = fillLetter(draft, await mergeValues(ctx, draft));
  refuseUnfilledFields(texts);

  const now = ctx.now.toString();
  await ctx.db
    .updateTable('letters')
    .set({
      ...texts,
      status: 'FINAL',
      finalisedAt: now,
      updatedAt: now,
      version: draft.version + 1,
    })
    .where('id', '=', id)
    .execute();
  await ctx.audit('letter.finalised', id, { clientId: draft.clientId });
  return findLetter(ctx, id);
}
