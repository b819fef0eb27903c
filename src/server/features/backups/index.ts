export { backups } from './routes.ts';
