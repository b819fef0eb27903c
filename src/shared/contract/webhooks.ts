import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { ById, Id, ListQuery, Nothing, pageOf, requiredText, Version } from './fields.ts';

export const WEBHOOKS_PER_CLINIC = 20;

/** The triggers of the table `webhook_deliveries` raise these. */
export const WEBHOOK_EVENTS = {
  'client.created': 'A client is added',
  'client.updated': 'A client’s details change',
  'client.erased': 'A client is erased',
  'client.deleted': 'A client is merged away, or their import undone',
  'appointment.created': 'An appointment is booked',
  'appointment.updated': 'An appointment changes in any way',
  'appointment.cancelled': 'An appointment is cancelled',
  'appointment.completed': 'An appointment is completed',
  'appointment.deleted': 'An appointment is removed',
  'invoice.issued': 'An invoice or credit note is issued',
  'invoice.settled': 'Nothing more is owed on an invoice',
  'invoice.voided': 'An invoice is voided',
  'payment.created': 'A payment, refund or reversal is recorded',
  'programme.activated': 'A client’s programme starts',
};
const EVENTS = Object.keys(WEBHOOK_EVENTS);

export const Webhook = z.object({
  id: Id,
  name: z.string(),
  url: z.string(),
  events: z.array(z.string()),
  active: z.boolean(),
  /** Of the deliveries still in the log. */
  waiting: z.int(),
  failed: z.int(),
  version: Version,
});
export type Webhook = z.output<typeof Webhook>;

const WithSecret = Webhook.extend({ secret: z.string() });

export const DeliveryState = z.enum(['WAITING', 'DELIVERED', 'FAILED']);

export const Delivery = z.object({
  /** Sent as `webhook-id`, the same on every try. */
  id: Id,
  event: z.string(),
  subjectId: Id,
  occurredAt: z.string(),
  state: DeliveryState,
  tries: z.int(),
  nextTryAt: z.string().nullable(),
  lastTriedAt: z.string().nullable(),
  lastAnswer: z.string().nullable(),
});
export type Delivery = z.output<typeof Delivery>;

const Details = z.object({
  name: requiredText(100),
  url: requiredText(2000).pipe(
    z.url({ protocol: /^https?$/, error: 'Use an address that starts with https:// or http://' }),
  ),
  events: z.array(z.enum(EVENTS)).min(1, 'Choose at least one event').max(EVENTS.length),
  active: z.boolean().optional(),
});

const Paging = ListQuery.omit({ search: true });

export const listWebhooks = endpoint({
  method: 'GET',
  path: 'webhooks',
  summary: 'List the clinic’s webhooks',
  permission: 'webhooks',
  input: Paging,
  output: pageOf(Webhook),
  reads: ['webhooks'],
});

export const readWebhook = endpoint({
  method: 'GET',
  path: 'webhooks/:id',
  summary: 'One webhook',
  permission: 'webhooks',
  input: ById,
  output: Webhook,
  reads: ['webhooks'],
});

export const createWebhook = endpoint({
  method: 'POST',
  path: 'webhooks',
  summary: 'Add a webhook. Only this answer holds its signing secret',
  permission: 'webhooks',
  input: Details,
  output: WithSecret,
  changes: ['webhooks'],
});

export const updateWebhook = endpoint({
  method: 'PATCH',
  path: 'webhooks/:id',
  summary: 'Change, pause or resume a webhook',
  permission: 'webhooks',
  input: Details.partial().extend({ id: Id, version: Version.optional() }),
  output: Webhook,
  changes: ['webhooks'],
});

export const replaceWebhookSecret = endpoint({
  method: 'POST',
  path: 'webhooks/:id/secret',
  summary: 'Replace a webhook’s signing secret, from the next try on',
  permission: 'webhooks',
  input: ById,
  output: WithSecret,
  changes: ['webhooks'],
});

export const deleteWebhook = endpoint({
  method: 'DELETE',
  path: 'webhooks/:id',
  summary: 'Delete a webhook and its log',
  permission: 'webhooks',
  input: ById,
  output: Nothing,
  message: 'Webhook deleted',
  changes: ['webhooks'],
});

export const testWebhook = endpoint({
  method: 'POST',
  path: 'webhooks/:id/test',
  summary: 'Queue an event of the type webhook.test',
  permission: 'webhooks',
  input: ById,
  output: Delivery,
  changes: ['webhooks'],
});

export const listDeliveries = endpoint({
  method: 'GET',
  path: 'webhooks/:id/deliveries',
  summary: 'A webhook’s delivery log, latest first',
  permission: 'webhooks',
  input: Paging.extend({ id: Id, state: DeliveryState.optional() }),
  output: pageOf(Delivery),
  reads: ['webhooks'],
});

export const retryDeliveries = endpoint({
  method: 'POST',
  path: 'webhooks/:id/retry',
  summary: 'Send one delivery again now or, without `deliveryId`, all that have not arrived',
  permission: 'webhooks',
  input: z.object({ id: Id, deliveryId: Id.optional() }),
  output: z.object({ queued: z.int() }),
  changes: ['webhooks'],
});
