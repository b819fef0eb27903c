import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';

export async function deleteWebhook(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  await ctx.db
    .deleteFrom('webhooks')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('webhook'));
  await ctx.audit('webhook.deleted', id);
}
