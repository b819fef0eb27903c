export { listAttention } from './attention/list-attention.ts';
export { snoozeClient } from './attention/snooze.ts';
export { dashboard } from './routes.ts';
