import { createWebhook } from '../features/webhooks/index.ts';
import type { ClinicContext } from '../platform/context.ts';

/** Paused, so that the demo calls nobody. */
export async function addDemoIntegrations(ctx: ClinicContext): Promise<void> {
  await createWebhook(ctx, {
    name: 'Bookkeeping',
    url: 'https://books.example.test/kinehub',
    events: ['invoice.issued', 'invoice.voided', 'payment.created'],
    active: false,
  });
}
