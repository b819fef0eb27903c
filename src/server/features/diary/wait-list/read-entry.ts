import type { WaitListEntry } from '../../../../shared/contract/wait-list.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { selectEntries } from './select-entries.ts';

export function readWaitListEntry(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<WaitListEntry> {
  return selectEntries(ctx.db)
    .where('waitListEntries.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('wait-list entry'));
}
