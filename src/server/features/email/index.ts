export { email } from './routes.ts';
