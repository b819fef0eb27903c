import * as contract from '../../../shared/contract/webhooks.ts';
import type { Feature, Mount } from '../../platform/feature.ts';
import { route } from '../../platform/http/route.ts';
import { createWebhook } from './create-webhook.ts';
import { deleteWebhook } from './delete-webhook.ts';
import { deliverEvents, findDueEvents, sweepDeliveries } from './deliver-events.ts';
import { listDeliveries, retryDeliveries, testWebhook } from './delivery-log.ts';
import { listWebhooks, readWebhook } from './read-webhooks.ts';
import { replaceWebhookSecret } from './signing-secret.ts';
import { updateWebhook } from './update-webhook.ts';

/** The trigger that queues an event says so on this channel, when its transaction commits. */
const hearOfEvents: Mount = (app, { database, jobQueue, log }) => {
  app.addHook('onReady', () =>
    database.listen('kinehub_webhooks', (clinicId) => {
      jobQueue
        .send(database.db, deliverEvents, { clinicId })
        .catch((err: unknown) => log.warn({ err }, 'Webhook events wait for the next minute'));
    }),
  );
};

export const webhooks: Feature = {
  routes: [
    route(contract.listWebhooks, listWebhooks),
    route(contract.readWebhook, readWebhook),
    route(contract.createWebhook, createWebhook),
    route(contract.updateWebhook, updateWebhook),
    route(contract.replaceWebhookSecret, replaceWebhookSecret),
    route(contract.deleteWebhook, deleteWebhook),
    route(contract.testWebhook, testWebhook),
    route(contract.listDeliveries, listDeliveries),
    route(contract.retryDeliveries, retryDeliveries),
  ],
  jobs: [deliverEvents, findDueEvents, sweepDeliveries],
  mount: hearOfEvents,
};
