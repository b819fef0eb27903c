import { sql, type RawBuilder } from 'kysely';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/messages.ts';
import type { Context } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import { fetchPage } from '../../../platform/database/queries.ts';
import { isFoundBy } from '../../clients/index.ts';
import { countUnread, previewOf, saying, withClient } from '../thread.ts';

export function listConversations(
  ctx: Context,
  { view, ...list }: Input<typeof contract.listConversations>,
): Promise<Page<contract.InboxEntry>> {
  const { search } = list;
  const thread = withClient(sql`conversations.client_id`);
  const inView = ctx.db
    .selectFrom('conversations')
    .innerJoin('clients', 'clients.id', 'conversations.clientId')
    .select(['conversations.clientId', 'firstName', 'lastName', 'assigneeId', 'closed'])
    .select(memberName('assigneeId').as('assigneeName'))
    .select(previewOf(thread, search).$notNull().as('preview'))
    .select(countUnread(ctx, thread).as('unreadCount'))
    .where(isInView(view, ctx.actor.membershipId))
    .orderBy('lastMessageAt', 'desc')
    .orderBy('conversations.id');
  if (!search) return fetchPage(inView, list);

  const isFound = sql<boolean>`(${isFoundBy('conversations.clientId', search)}
    or conversations.client_id in (select client_id from messages where ${saying(search)}))`;
  return fetchPage(inView.where(isFound), list);
}

function isInView(view: contract.InboxView, memberId: string): RawBuilder<boolean> {
  return {
    ALL: sql<boolean>`true`,
    OPEN: sql<boolean>`not closed`,
    CLOSED: sql<boolean>`closed`,
    MINE: sql<boolean>`not closed and assignee_id = ${memberId}`,
    UNASSIGNED: sql<boolean>`not closed and assignee_id is null`,
    UNREAD: sql<boolean>`conversations.client_id in (select client_id from unread_messages
      join messages on messages.id = message_id where member_id = ${memberId})`,
  }[view];
}
