export { integrations } from './routes.ts';
