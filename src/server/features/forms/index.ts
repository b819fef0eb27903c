export { forms } from './routes.ts';
