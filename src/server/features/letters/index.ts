export { letters } from './routes.ts';
