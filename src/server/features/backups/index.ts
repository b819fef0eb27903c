export { backUpBeforeMigrating } from './automatic/before-migrating.ts';
export { exportClinic } from './export/export-clinic.ts';
export { installationOf, withInstallation } from './installation.ts';
export { lastBackup } from './last-backup.ts';
export { backUpToFile } from './make/back-up-to-file.ts';
export type { Report } from './progress.ts';
export { checkBackup, restoreBackup } from './restore/restore-backup.ts';
export { backups } from './routes.ts';
