import type * as contract from '../../../../shared/contract/api-tokens.ts';
import { TOKENS_PER_MEMBER } from '../../../../shared/contract/api-tokens.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { hashToken } from '../../../platform/secrets.ts';
import { confirmIdentity } from '../proofs/confirm-identity.ts';
import { mailNotice } from '../users/mail-notice.ts';
import { listApiTokens } from './list-api-tokens.ts';
import { newTokenText } from './token-text.ts';

type Request = Input<typeof contract.createApiToken>;

/** A token outlives the login that made it, so an unattended screen is not enough. */
export async function createApiToken(
  scope: Scope,
  input: Request,
): Promise<Output<typeof contract.createApiToken>> {
  const { user, change } = await confirmIdentity(scope, input);
  return change(async (ctx) => {
    await assertRoomForToken(ctx);
    const token = newTokenText(ctx.clinic.id);
    const scopes = [...new Set(input.scopes)];
    const { id } = await ctx.db
      .insertInto('apiTokens')
      .values({
        membershipId: ctx.actor.membershipId,
        name: input.name,
        scopes,
        tokenHash: hashToken(token),
        createdAt: ctx.now.toString(),
        expiresAt: input.days ? ctx.now.add({ hours: 24 * input.days }).toString() : null,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await ctx.audit('api-token.created', id, { scopes });
    await mailNotice(ctx, user.email, {
      subject: 'An API token was made for your Kinehub account',
      text: `A program that holds it can act as you at ${ctx.clinic.name}. You can revoke it under Account → API tokens.`,
    });
    const { items } = await listApiTokens(ctx, { page: 1, pageSize: 2 }, id);
    return { ...items[0]!, token };
  });
}

async function assertRoomForToken({ db, actor }: Context): Promise<void> {
  const own = await db
    .selectFrom('apiTokens')
    .select('id')
    .where('membershipId', '=', actor.membershipId)
    .execute();
  if (own.length < TOKENS_PER_MEMBER) return;
  throw conflict('TOO_MANY_TOKENS', `You can have ${TOKENS_PER_MEMBER} tokens. Revoke one first.`);
}
