export { calls } from './routes.ts';
