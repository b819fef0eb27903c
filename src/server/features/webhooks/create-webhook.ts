import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import * as contract from '../../../shared/contract/webhooks.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { assertReachable } from './assert-reachable.ts';
import { readWebhook } from './read-webhooks.ts';
import { newSecret } from './signing-secret.ts';

export async function createWebhook(
  ctx: ClinicContext,
  { active = true, ...details }: Input<typeof contract.createWebhook>,
): Promise<Output<typeof contract.createWebhook>> {
  assertReachable(ctx, details.url);
  const limit = contract.WEBHOOKS_PER_CLINIC;
  if ((await ctx.db.selectFrom('webhooks').select('id').execute()).length >= limit) {
    throw conflict('TOO_MANY_WEBHOOKS', `A clinic can have ${limit} webhooks. Delete one first.`);
  }
  const secret = newSecret();
  const sealedSecret = await ctx.secrets.seal(secret);
  const { id } = await ctx.db
    .insertInto('webhooks')
    .values({ ...details, active, sealedSecret, createdAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('webhook.created', id, { host: new URL(details.url).host });
  return { ...(await readWebhook(ctx, { id })), secret };
}
