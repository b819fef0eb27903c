export { transfer } from './routes.ts';
