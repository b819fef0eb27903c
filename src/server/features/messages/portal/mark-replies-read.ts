import type { PortalContext } from '../../portal/index.ts';
import { findOwnMessage, IS_UNREAD } from './own-messages.ts';

export async function markRepliesRead(ctx: PortalContext, { id }: { id: string }): Promise<void> {
  const { clientId, position } = await findOwnMessage(ctx, id);
  const unread = await ctx.db
    .selectFrom('messages')
    .select('id as messageId')
    .where('clientId', '=', clientId)
    .where('position', '<=', position)
    .where(IS_UNREAD)
    .orderBy('position')
    .execute();
  if (unread.length === 0) return;

  const readAt = ctx.now.toString();
  await ctx.asClinic(async ({ db, announce }) => {
    await db
      .insertInto('messageDeliveries')
      .values(unread.map(({ messageId }) => ({ messageId, loginId: ctx.login.id, readAt })))
      .onConflict((mailed) =>
        mailed.columns(['clinicId', 'messageId', 'loginId']).doUpdateSet({ readAt }),
      )
      .execute();
    // Only for a change, since a client could otherwise keep every open panel refetching.
    await announce(['messages']);
  });
}
