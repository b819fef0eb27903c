import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/messages.ts';
import { assertVersion, badInput, conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { addUnread, clearUnread } from '../read-marks.ts';
import { findColleague } from '../team.ts';
import { withClient } from '../thread.ts';
import { lockConversation } from './add-message.ts';
import { readConversation } from './read-conversation.ts';

export async function updateConversation(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateConversation>,
): Promise<contract.Conversation> {
  await lockConversation(ctx, id);
  const before = await readConversation(ctx, { id });
  if (before.version === null)
    throw conflict('NO_MESSAGES', 'This client has no messages to assign or close yet.');
  // A message moves the version on, so nobody closes what they have not seen.
  assertVersion('conversation', before.version, version);
  const { assigneeId = before.assigneeId, closed = before.closed } = changes;

  if (assigneeId !== before.assigneeId) {
    if (assigneeId && !(await findColleague(ctx, assigneeId)).isReachable)
      throw badInput('assigneeId', 'Choose an active practitioner or staff member.');
    if (assigneeId && assigneeId !== ctx.actorId && !closed) await handOver(ctx, id, assigneeId);
    await ctx.audit('client.conversation-assigned', id, { assigneeId });
  }
  if (closed !== before.closed) {
    if (closed) await clearUnread(ctx, withClient(id), 'everyone');
    await ctx.audit(closed ? 'client.conversation-closed' : 'client.conversation-reopened', id);
  }
  await ctx.db
    .updateTable('conversations')
    .set({ assigneeId, closed, version: before.version + 1 })
    .where('clientId', '=', id)
    .execute();
  return readConversation(ctx, { id });
}

/** Its last message lights the assignee's badge, which is how they learn of it. */
async function handOver(ctx: ClinicContext, clientId: string, assigneeId: string): Promise<void> {
  const last = await ctx.db
    .selectFrom('messages')
    .select('id')
    .where('clientId', '=', clientId)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirstOrThrow();
  await addUnread(ctx, last.id, assigneeId);
}
