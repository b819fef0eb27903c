import type * as contract from '../../../../shared/contract/adherence.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';

/** By id, so that a flag raised since the practitioner looked stays up. */
export async function markFlagsSeen(
  ctx: Context,
  { ids, seen }: Input<typeof contract.markFlagsSeen>,
): Promise<void> {
  const marked = await ctx.db
    .updateTable('painFlags')
    .set({ seenAt: seen ? ctx.now.toString() : null, seenBy: seen ? ctx.actorId : null })
    .where('id', 'in', ids)
    .returning('clientId')
    .execute();
  if (marked.length < new Set(ids).size) throw notFound('flag');
  const { clientId } = marked[0]!;
  if (marked.some((flag) => flag.clientId !== clientId)) {
    throw badInput('ids', 'Mark one client’s flags at a time.');
  }
  await ctx.audit('pain-flags.marked', clientId, { seen, count: marked.length });
}
