import { randomBytes } from 'node:crypto';
import type { Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/webhooks.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { readWebhook } from './read-webhooks.ts';

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

export async function replaceWebhookSecret(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<Output<typeof contract.replaceWebhookSecret>> {
  const webhook = await readWebhook(ctx, { id });
  const secret = newSecret();
  const sealedSecret = await ctx.secrets.seal(secret);
  await ctx.db.updateTable('webhooks').set({ sealedSecret }).where('id', '=', id).execute();
  await ctx.audit('webhook.secret-replaced', id);
  return { ...webhook, secret };
}
