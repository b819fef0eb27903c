import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/webhooks.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { deliverEvents } from './deliver-events.ts';
import { readWebhook } from './read-webhooks.ts';

export async function listDeliveries(
  ctx: ClinicContext,
  { id, state, ...paging }: Input<typeof contract.listDeliveries>,
): Promise<Output<typeof contract.listDeliveries>> {
  await readWebhook(ctx, { id });
  const deliveries = ctx.db
    .selectFrom('webhookDeliveries')
    .selectAll()
    .where((eb) => eb.and({ webhookId: id, state }))
    .orderBy('occurredAt', 'desc')
    .orderBy('id');
  return fetchPage(deliveries, paging);
}

export async function testWebhook(
  ctx: ClinicContext,
  { id }: { id: string },
): Promise<contract.Delivery> {
  await startSending(ctx, id);
  return ctx.db
    .insertInto('webhookDeliveries')
    .values({ webhookId: id, event: 'webhook.test', subjectId: id })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function retryDeliveries(
  ctx: ClinicContext,
  { id, deliveryId }: Input<typeof contract.retryDeliveries>,
): Promise<Output<typeof contract.retryDeliveries>> {
  await startSending(ctx, id);
  const { numUpdatedRows } = await ctx.db
    .updateTable('webhookDeliveries')
    .set({ state: 'WAITING', nextTryAt: null })
    .where('webhookId', '=', id)
    .where((eb) => (deliveryId ? eb('id', '=', deliveryId) : eb('state', '!=', 'DELIVERED')))
    .executeTakeFirstOrThrow();
  return { queued: Number(numUpdatedRows) };
}

/** The job starts once this transaction has committed what it is to send. */
async function startSending(ctx: ClinicContext, id: string): Promise<void> {
  const { active } = await readWebhook(ctx, { id });
  if (!active) throw conflict('PAUSED', 'This webhook is paused. Resume it first.');
  await ctx.enqueue(deliverEvents, { clinicId: ctx.clinic.id });
}
