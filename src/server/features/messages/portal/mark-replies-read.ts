import type { ClinicContext } from '../../../platform/context.ts';
import type { PortalContext } from '../../portal/index.ts';
import { findOwnMessage, IS_UNREAD } from './own-messages.ts';

export async function markRepliesRead(ctx: PortalContext, { id }: { id: string }): Promise<void> {
  const { clientId, position } = await findOwnMessage(ctx, id);
  const unread = await ctx.db
    .selectFrom('messages')
    .select('id')
    .where('clientId', '=', clientId)
    .where('position', '<=', position)
    .where(IS_UNREAD)
    .orderBy('position')
    .execute();
  if (unread.length === 0) return;

  await ctx.asClinic(async (clinic) => {
    await recordReading(
      clinic,
      ctx.login.id,
      unread.map((message) => message.id),
    );
    // Only for a change, since a client could otherwise keep every open panel refetching.
    await clinic.announce(['messages']);
  });
}

export async function recordReading(
  { db, now }: ClinicContext,
  loginId: string,
  messageIds: string[],
): Promise<void> {
  const readAt = now.toString();
  await db
    .insertInto('messageDeliveries')
    .values(messageIds.map((messageId) => ({ messageId, loginId, readAt })))
    .onConflict((mailed) =>
      mailed.columns(['clinicId', 'messageId', 'loginId']).doUpdateSet({ readAt }),
    )
    .execute();
}
