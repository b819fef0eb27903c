export { programmes } from './routes.ts';
