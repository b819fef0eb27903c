export { portalAccount } from './routes.ts';
