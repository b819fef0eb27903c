import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/wait-list.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { findClient } from '../store/load-circumstances.ts';
import type { ByClient } from '../store/save-draft.ts';
import { checkWishes } from './check-wishes.ts';
import { readWaitListEntry } from './read-entry.ts';

export async function addToWaitList(
  ctx: ClinicContext,
  input: Input<typeof contract.addToWaitList>,
  byClient?: ByClient,
): Promise<contract.WaitListEntry> {
  await findClient(ctx, input.clientId);
  await checkWishes(ctx, input);
  const { id } = await ctx.db
    .insertInto('waitListEntries')
    .values({ ...input, ...byClient, createdAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('wait-list.added', id, byClient);
  return readWaitListEntry(ctx, { id });
}
