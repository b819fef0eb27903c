import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/saved-replies.ts';
import { assertVersion, conflict, notFound } from '../../../shared/errors.ts';
import { MESSAGE_LIMITS } from '../../../shared/message-limits.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function listSavedReplies({ db }: ClinicContext): Promise<Page<contract.SavedReply>> {
  const items = await db.selectFrom('savedReplies').selectAll().orderBy('name').execute();
  return { items, total: items.length };
}

export async function addSavedReply(
  ctx: ClinicContext,
  wording: Input<typeof contract.addSavedReply>,
): Promise<contract.SavedReply> {
  const { savedReplies: most } = MESSAGE_LIMITS;
  if ((await listSavedReplies(ctx)).total >= most)
    throw conflict('TOO_MANY', `A clinic keeps at most ${most} saved replies. Delete one first.`);
  const reply = await ctx.db
    .insertInto('savedReplies')
    .values(wording)
    .returningAll()
    .executeTakeFirstOrThrow();
  await ctx.audit('saved-reply.added', reply.id);
  return reply;
}

export async function updateSavedReply(
  ctx: ClinicContext,
  { id, version, ...wording }: Input<typeof contract.updateSavedReply>,
): Promise<contract.SavedReply> {
  const reply = await ctx.db
    .updateTable('savedReplies')
    .set((eb) => ({ ...wording, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('saved reply'));
  assertVersion('saved reply', reply.version - 1, version);
  await ctx.audit('saved-reply.changed', id);
  return reply;
}

export async function deleteSavedReply(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  await ctx.db
    .deleteFrom('savedReplies')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('saved reply'));
  await ctx.audit('saved-reply.deleted', id);
}
