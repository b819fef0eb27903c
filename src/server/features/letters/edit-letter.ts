import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/letters.ts';
import { assertVersion } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { auditOpening } from '../clients/index.ts';
import { lockOwnDraft } from './select-letters.ts';

/** Takes whatever is typed, a mistaken merge field too: those are checked when it is made final. */
export async function editLetter(
  ctx: Context,
  { id, version, ...texts }: Input<typeof contract.editLetter>,
): Promise<contract.Letter> {
  const stored = await lockOwnDraft(ctx, id);
  // As when a save is sent again because its answer was lost.
  const parts = Object.keys(texts) as (keyof typeof texts)[];
  if (parts.every((part) => texts[part] === stored[part])) return stored;
  assertVersion('letter', stored.version, version);

  const saved = await ctx.db
    .updateTable('letters')
    .set({ ...texts, updatedAt: ctx.now.toString(), version: stored.version + 1 })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  // One entry for a spell of typing, not one for each save.
  await auditOpening(ctx, 'letter.edited', id);
  return { ...stored, ...saved };
}
