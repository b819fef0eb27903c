import { sql } from 'kysely';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/messages.ts';
import type { Context } from '../../../platform/context.ts';
import { containing } from '../../../platform/database/queries.ts';
import { IS_REACHABLE } from '../team.ts';
import { countUnread, previewOf, saying, withColleague, type Which } from '../thread.ts';

export async function listColleagues(
  ctx: Context,
  { search }: Input<typeof contract.listColleagues>,
): Promise<Page<contract.Colleague>> {
  const thread = withColleague(ctx, sql`memberships.id`);
  const has = (which: Which): Which => sql`exists (select from messages where ${which})`;
  const name = sql<string>`first_name || ' ' || last_name`;
  const everyone = ctx.db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'memberships.userId')
    .select(['memberships.id', 'role', name.as('name'), IS_REACHABLE.as('active')])
    .select([previewOf(thread, search).as('preview'), countUnread(ctx, thread).as('unreadCount')])
    .where('memberships.id', '<>', ctx.actor.membershipId)
    .where(sql<boolean>`(${IS_REACHABLE} or ${has(thread)})`)
    .orderBy(sql`(select max(position) from messages where ${thread}) desc nulls last`)
    .orderBy('name');
  const found = search
    ? everyone.where(
        sql<boolean>`(${name} ilike ${containing(search)} or ${has(sql`${thread} and ${saying(search)}`)})`,
      )
    : everyone;
  const items = await found.execute();
  return { items, total: items.length };
}
