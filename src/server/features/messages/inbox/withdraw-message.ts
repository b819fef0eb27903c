import type { Message } from '../../../../shared/contract/messages.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { findMessage } from '../thread.ts';

/** Anyone on the team may, because whoever notices a message to the wrong person should not wait. */
export async function withdrawMessage(ctx: Context, { id }: { id: string }): Promise<Message> {
  const message = await findMessage(ctx, id);
  if (!message.clientId || !message.authorId)
    throw conflict('NOT_WITHDRAWABLE', 'Only the clinic’s messages to a client can be withdrawn.');
  if (!message.withdrawn) {
    await ctx.db.updateTable('messages').set({ withdrawn: true }).where('id', '=', id).execute();
    await ctx.audit('client.message-withdrawn', message.clientId, { messageId: id });
  }
  return { ...message, withdrawn: true };
}
