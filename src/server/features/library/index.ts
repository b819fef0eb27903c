export { library } from './routes.ts';
