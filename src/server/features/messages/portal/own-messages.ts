import { sql, type RawBuilder, type Selectable } from 'kysely';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/portal-messages.ts';
import { notFound } from '../../../../shared/errors.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import { fetchPage } from '../../../platform/database/queries.ts';
import type { DB } from '../../../platform/database/tables.ts';
import { ownClients, type PortalContext } from '../../portal/index.ts';
import { attachmentOf, linkTo } from '../attachments.ts';

// The portal's role sees this login's messages and deliveries, and no other's.
export const IS_UNREAD: RawBuilder<boolean> = sql`(author_id is not null and not exists (
  select from message_deliveries where message_id = messages.id and read_at is not null))`;

export function findOwnMessage(
  { db }: PortalContext,
  id: string,
): Promise<Selectable<DB['messages']>> {
  return db
    .selectFrom('messages')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('message'));
}

export async function listOwnMessages(
  ctx: PortalContext,
  { clientId, ...list }: Input<typeof contract.listOwnMessages>,
): Promise<Page<contract.OwnMessage>> {
  const latestFirst = ctx.db
    .selectFrom('messages')
    .selectAll()
    .select(IS_UNREAD.as('unread'))
    .where('clientId', 'in', ownClients(ctx, clientId))
    .$narrowType<{ clientId: string }>()
    .orderBy('position', 'desc');
  const { items, total } = await fetchPage(latestFirst, list);
  const authors = await ctx.asClinic(({ db }) =>
    db
      .selectFrom('memberships')
      .select(['id', memberName('memberships.id').as('name')])
      .where('id', '=', anyOf(items.flatMap(({ authorId }) => authorId ?? [])))
      .execute(),
  );
  const names = new Map<string | null, string | null>(authors.map(({ id, name }) => [id, name]));
  return {
    total,
    items: items.map((row) => ({
      ...row,
      authorName: names.get(row.authorId) ?? null,
      file: attachmentOf(ctx, row),
    })),
  };
}

export async function countUnreadReplies(
  ctx: PortalContext,
): Promise<Output<typeof contract.countUnreadReplies>> {
  const items = await ctx.db
    .selectFrom('messages')
    .select(['clientId', sql<number>`count(*)`.as('count')])
    .where('clientId', 'in', ownClients(ctx))
    .$narrowType<{ clientId: string }>()
    .where(IS_UNREAD)
    .groupBy('clientId')
    .execute();
  return { items };
}

export async function linkToOwnAttachment(
  ctx: PortalContext,
  { id }: { id: string },
): Promise<{ url: string }> {
  return linkTo(ctx, await findOwnMessage(ctx, id));
}
