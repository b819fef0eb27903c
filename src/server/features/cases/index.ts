export { cases } from './routes.ts';
