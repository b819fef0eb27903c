export { exerciseLogs } from './routes.ts';
