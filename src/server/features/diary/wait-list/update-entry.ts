import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/wait-list.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ByClient } from '../store/save-draft.ts';
import { checkWishes } from './check-wishes.ts';
import { readWaitListEntry } from './read-entry.ts';

export async function updateWaitListEntry(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateWaitListEntry>,
  byClient?: ByClient,
): Promise<contract.WaitListEntry> {
  const stored = await ctx.db
    .selectFrom('waitListEntries')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('wait-list entry'));
  assertVersion('entry', stored.version, version);
  await checkWishes(ctx, { ...stored, ...changes }, stored);

  await ctx.db
    .updateTable('waitListEntries')
    .set({ ...changes, version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  await ctx.audit('wait-list.updated', id, { fields: Object.keys(changes), ...byClient });
  return readWaitListEntry(ctx, { id });
}
