export { outcomes } from './routes.ts';
