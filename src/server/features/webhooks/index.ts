export { createWebhook } from './create-webhook.ts';
export { webhooks } from './routes.ts';
