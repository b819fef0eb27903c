import { sql } from 'kysely';
import { notFound } from '../../../../shared/errors.ts';
import { can } from '../../../../shared/permissions.ts';
import type { Context } from '../../../platform/context.ts';
import type { Db } from '../../../platform/database/database.ts';

export async function revokeApiToken(ctx: Context, { id }: { id: string }): Promise<void> {
  const membershipId = can(ctx.actor, 'team.manage') ? undefined : ctx.actor.membershipId;
  await ctx.db
    .deleteFrom('apiTokens')
    .where((eb) => eb.and({ id, membershipId }))
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('API token'));
  await ctx.audit('api-token.revoked', id);
}

/** Whoever had the old password could have made one. */
export async function revokeApiTokensOf(db: Db, userId: string): Promise<void> {
  await sql`select revoke_api_tokens_of(${userId})`.execute(db);
}
