import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { activateProgramme } from './activate-programme.ts';
import { readProgramme } from './read-programme.ts';
import { assertDatesInOrder } from './rules.ts';
import { changeDraft } from './save-draft.ts';
import { lockProgramme } from './select-programmes.ts';

export async function updateProgramme(
  ctx: Context,
  { id, version, ...changes }: Input<typeof contract.updateProgramme>,
): Promise<contract.Programme> {
  const stored = await lockProgramme(ctx, id, version);
  // Publishing this change would publish someone's half-made edit with it.
  if (stored.hasUnpublishedChanges) {
    throw conflict(
      'UNPUBLISHED_CHANGES',
      'This programme has unpublished changes. Publish or discard them first.',
    );
  }
  assertDatesInOrder(await changeDraft(ctx, stored, changes));
  await ctx.audit('programme.edited', id, { fields: Object.keys(changes) });
  return stored.status === 'ACTIVE' ? activateProgramme(ctx, { id }) : readProgramme(ctx, { id });
}
