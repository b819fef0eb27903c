export { notes } from './routes.ts';
