import { sql, type RawBuilder, type Selectable, type SelectQueryBuilder } from 'kysely';
import type { ListQuery } from '../../../shared/contract/fields.ts';
import type { Message, Preview, Thread } from '../../../shared/contract/messages.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { containing, fetchPage } from '../../platform/database/queries.ts';
import type { DB } from '../../platform/database/tables.ts';
import { attachmentOf } from './attachments.ts';

// Each of these is a condition on `messages`.
export type Which = RawBuilder<boolean>;

export function withClient(clientId: unknown): Which {
  return sql`messages.client_id = ${clientId}`;
}

export function withColleague({ actorId }: ClinicContext, colleagueId: unknown): Which {
  return sql`(messages.author_id = ${actorId} and messages.colleague_id = ${colleagueId}
    or messages.author_id = ${colleagueId} and messages.colleague_id = ${actorId})`;
}

export function saying(search: string): Which {
  const pattern = containing(search);
  return sql`(messages.text ilike ${pattern} or messages.file_name ilike ${pattern})`;
}

export function countUnread({ actorId }: ClinicContext, thread: Which): RawBuilder<number> {
  return sql`(select count(*) from unread_messages join messages on messages.id = message_id
    where member_id = ${actorId} and ${thread})`;
}

const PREVIEW_CHARACTERS = 140;
const BEFORE_A_MATCH = 20;

/** The latest message. With a search, the latest that it finds, from just before the match. */
export function previewOf(thread: Which, search?: string): RawBuilder<Preview | null> {
  const latest = (which: Which, from: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
    select jsonb_build_object(
      'sentAt', to_char(sent_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'),
      'authorId', author_id,
      'words', case when withdrawn then 'Withdrawn' when text = '' then file_name
        else case when ${from} > 1 then '…' else '' end
          || substr(text, ${from}, ${sql.lit(PREVIEW_CHARACTERS)}) end)
    from messages where ${which} order by position desc limit 1)`;
  const last = latest(thread, sql`1`);
  if (!search) return sql`${last}`;
  const match = sql`greatest(1, strpos(lower(text), lower(${search})) - ${sql.lit(BEFORE_A_MATCH)})`;
  return sql`coalesce(${latest(sql`${thread} and ${saying(search)}`, match)}, ${last})`;
}

type Row = Selectable<DB['messages']> & Pick<Message, 'authorName' | 'unread' | 'seen'>;

function selectMessages({ db, actorId }: ClinicContext): SelectQueryBuilder<DB, 'messages', Row> {
  const unreadBy = (memberId: unknown): RawBuilder<boolean> =>
    sql`exists (select from unread_messages where message_id = messages.id and member_id = ${memberId})`;
  const seen = sql<boolean>`case when colleague_id is not null then not ${unreadBy(sql`colleague_id`)}
    else exists (select from message_deliveries where message_id = messages.id and read_at is not null) end`;
  return db
    .selectFrom('messages')
    .selectAll()
    .select([memberName('authorId').as('authorName'), unreadBy(actorId).as('unread')])
    .select(seen.as('seen'));
}

/** Messages between two other colleagues do not exist, as far as the caller can tell. */
export async function findMessage(ctx: ClinicContext, id: string): Promise<Row & Message> {
  const row = await selectMessages(ctx)
    .where('id', '=', id)
    .where(sql<boolean>`(client_id is not null or ${ctx.actorId} in (author_id, colleague_id))`)
    .executeTakeFirstOrThrow(() => notFound('message'));
  return { ...row, file: attachmentOf(ctx, row) };
}

export async function readThread(
  ctx: ClinicContext,
  thread: Which,
  list: ListQuery,
): Promise<Thread> {
  const all = selectMessages(ctx).where(thread).orderBy('position', 'desc');
  const { items, total } = await fetchPage(
    list.search ? all.where(saying(list.search)) : all,
    list,
  );
  const { unreadCount } = await ctx.db
    .selectNoFrom(countUnread(ctx, thread).as('unreadCount'))
    .executeTakeFirstOrThrow();
  return {
    items: items.map((row) => ({ ...row, file: attachmentOf(ctx, row) })),
    total,
    unreadCount,
  };
}
