export { offers } from './routes.ts';
