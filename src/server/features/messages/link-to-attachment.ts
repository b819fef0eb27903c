import type { Context } from '../../platform/context.ts';
import { linkTo } from './attachments.ts';
import { findMessage } from './thread.ts';

export async function linkToAttachment(
  ctx: Context,
  { id }: { id: string },
): Promise<{ url: string }> {
  const message = await findMessage(ctx, id);
  const link = linkTo(ctx, message);
  if (message.clientId)
    await ctx.audit('client.attachment-opened', message.clientId, { messageId: id });
  return link;
}
