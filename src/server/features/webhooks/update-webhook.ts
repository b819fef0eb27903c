import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/webhooks.ts';
import { assertVersion } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { assertReachable } from './assert-reachable.ts';
import { readWebhook } from './read-webhooks.ts';

export async function updateWebhook(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateWebhook>,
): Promise<contract.Webhook> {
  await takeLocks(ctx.db, [`webhook ${id}`]);
  assertVersion('webhook', (await readWebhook(ctx, { id })).version, version);
  if (changes.url) assertReachable(ctx, changes.url);
  await ctx.db
    .updateTable('webhooks')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .execute();
  const host = changes.url && new URL(changes.url).host;
  await ctx.audit('webhook.updated', id, { fields: Object.keys(changes), host });
  return readWebhook(ctx, { id });
}
