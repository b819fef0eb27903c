import type { Programme } from '../../../shared/contract/programmes.ts';
import { conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import { readProgramme } from './read-programme.ts';
import { lockProgramme, touchProgramme } from './select-programmes.ts';
import { removeDraft } from './versions.ts';

export async function discardChanges(ctx: Context, { id }: { id: string }): Promise<Programme> {
  const stored = await lockProgramme(ctx, id);
  if (stored.status === 'DRAFT') {
    throw conflict('NEVER_PUBLISHED', 'This draft has no published version to go back to.');
  }
  if (stored.hasUnpublishedChanges) {
    await removeDraft(ctx, id);
    await touchProgramme(ctx, stored);
    await ctx.audit('programme.changes-discarded', id);
  }
  return readProgramme(ctx, { id });
}
