export { billing } from './routes.ts';
