export { billingDocuments } from './routes.ts';
