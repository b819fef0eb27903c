import type { Db } from '../../../platform/database/database.ts';
import { tell } from '../../../platform/log.ts';
import type { Platform } from '../../../platform/platform.ts';
import { readClinicIds } from '../catalogue.ts';
import type { Installation } from '../installation.ts';
import { newAttempt } from '../make/history.ts';
import { makeBackup } from '../make/make-backup.ts';
import { failure, type Report } from '../progress.ts';
import { automaticDestination } from './automatic-destination.ts';
import { rotate } from './rotation.ts';

const PREFIX = 'kinehub-before-migration-';
const KEEP = { days: 3, weeks: 0 };

export async function backUpBeforeMigrating(
  owner: Db,
  { config, clock, log }: Pick<Platform, 'config' | 'clock' | 'log'>,
): Promise<void> {
  if (!config.backup.beforeMigration || (await readClinicIds(owner)).length === 0) return;
  const installation: Installation = { config, clock, asOwner: (work) => work(owner) };
  const destination = await automaticDestination(installation, PREFIX);
  const attempt = newAttempt('BEFORE_MIGRATION', clock(), destination.leftMachine);
  const report: Report = log.level === 'silent' ? () => undefined : tell;

  report(`This release changes the database, so it is first backed up to ${destination.address}.`);
  await makeBackup(installation, attempt, destination, report).catch((error: unknown) => {
    throw failure(
      'Nothing was migrated, because the backup before it failed (BACKUP_BEFORE_MIGRATION=off goes without)',
      error,
    );
  });
  await rotate(destination, PREFIX, KEEP).catch((err: unknown) =>
    log.warn({ err }, 'Older backups could not be removed'),
  );
}
