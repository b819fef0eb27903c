export { lastBackup, type LastBackup } from './last-backup.ts';
export { backups } from './routes.ts';
