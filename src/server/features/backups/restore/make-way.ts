import { appliedMigrations } from '../../../platform/database/migrate.ts';
import { OperatorError } from '../../../platform/operator-error.ts';
import { readClinicIds, readFilesInUse, readTables } from '../catalogue.ts';
import { datedName, inFolder } from '../destination.ts';
import type { Installation } from '../installation.ts';
import { newAttempt } from '../make/history.ts';
import { makeBackup } from '../make/make-backup.ts';
import { failure, howMany, type Report } from '../progress.ts';

export interface Replaced {
  /** The backup of what was here. */
  wayBack: string;
  keysInUse: string[];
}

/** Refuses to restore over data unless told to, and then backs that data up. */
export async function makeWay(
  installation: Installation,
  overwrite: boolean,
  report: Report,
): Promise<Replaced | undefined> {
  const { asOwner, config, clock } = installation;
  const tables = await asOwner(readTables);
  if (tables.length > 0 && (await asOwner(appliedMigrations)).length === 0) {
    throw new OperatorError(
      'The database holds tables that are not Kinehub’s. Restore into an empty one.',
    );
  }
  const clinics = (await asOwner(readClinicIds)).length;
  if (clinics === 0) return undefined;
  if (!overwrite) {
    const place = config.databaseUrl ? 'The database in DATABASE_URL' : config.dataDir;
    throw new OperatorError(
      `${place} already holds ${howMany(clinics, 'clinic')}. To replace everything there with the backup, add --overwrite.`,
    );
  }

  const name = datedName('kinehub-before-restore-', clock().toString());
  const destination = await inFolder(config.backup.folder, name);
  const attempt = newAttempt('BEFORE_RESTORE', clock(), destination.leftMachine);
  report(`What is here now is first backed up to ${destination.address}.`);
  await makeBackup(installation, attempt, destination, report).catch((error: unknown) => {
    throw failure('Nothing was restored, because what is here could not be backed up', error);
  });
  const files = await asOwner((db) => readFilesInUse(db, tables));
  return { wayBack: destination.address, keysInUse: files.map(({ key }) => key) };
}
