import { sql } from 'kysely';
import type { ClinicContext } from '../../platform/context.ts';
import { findMessage, withClient, withColleague, type Which } from './thread.ts';

export async function clearUnread(
  { db }: ClinicContext,
  which: Which,
  by: { memberId: string } | 'everyone',
): Promise<void> {
  const whose = by === 'everyone' ? sql`true` : sql`member_id = ${by.memberId}`;
  await sql`delete from unread_messages using messages
    where messages.id = message_id and ${which} and ${whose}`.execute(db);
}

export async function addUnread(
  { db }: ClinicContext,
  messageId: string,
  memberId: string,
): Promise<void> {
  await db
    .insertInto('unreadMessages')
    .values({ memberId, messageId })
    .onConflict((marked) => marked.doNothing())
    .execute();
}

/** Up to the message that was on the screen, so that one which arrives meanwhile stays unread. */
export async function markRead(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const { clientId, authorId, colleagueId, position } = await findMessage(ctx, id);
  const thread = clientId
    ? withClient(clientId)
    : withColleague(ctx, authorId === ctx.actorId ? colleagueId : authorId);
  await clearUnread(ctx, sql`${thread} and position <= ${position}`, { memberId: ctx.actorId! });
}

export async function markUnread(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  await findMessage(ctx, id);
  await addUnread(ctx, id, ctx.actorId!);
}
