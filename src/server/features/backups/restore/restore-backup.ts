import type { Config } from '../../../platform/config.ts';
import type { Database } from '../../../platform/database/database.ts';
import { FolderInUse } from '../../../platform/database/embedded/lock.ts';
import type { QueueSettings } from '../../../platform/job-queue.ts';
import { openStorage } from '../../../platform/open-platform.ts';
import { OperatorError } from '../../../platform/operator-error.ts';
import type { Storage } from '../../../platform/storage.ts';
import { contentsInWords, PATHS, type Manifest } from '../backup-format.ts';
import { withInstallation, type Installation } from '../installation.ts';
import { failure, startStep, type Report } from '../progress.ts';
import { listFiles, missingInWords } from '../stored-files.ts';
import { assertSecretFits, prepareSecret } from './adopt-secret.ts';
import { makeWay } from './make-way.ts';
import { withBackup, type Backup } from './open-backup.ts';
import { replaceDatabase } from './replace-database.ts';

interface Request {
  file: string;
  overwrite: boolean;
  jobs: QueueSettings[];
}

const inWords = (manifest: Manifest): string =>
  `${contentsInWords(manifest)} as of ${manifest.madeAt.slice(0, 16).replace('T', ' ')} UTC`;

/** Resolves to what to tell the operator. */
export async function checkBackup(file: string, report: Report): Promise<string> {
  const manifest = await withBackup(file, report, (backup) => Promise.resolve(backup.manifest));
  return [
    `The backup is whole, and this release can restore it: ${inWords(manifest)}.`,
    ...missingInWords(manifest.missingFiles),
  ].join('\n');
}

/** Resolves to what to tell the operator. */
export function restoreBackup(config: Config, request: Request, report: Report): Promise<string> {
  return withBackup(request.file, report, (backup) => {
    assertSecretFits(config, backup.secret);
    return withInstallation(config, 'alone', (installation, database) =>
      restoreInto(installation, database, backup, request, report),
    ).catch((error: unknown) => {
      if (!(error instanceof FolderInUse)) throw error;
      throw new OperatorError(`A Kinehub is running on ${config.dataDir}. Stop it first.`);
    });
  });
}

async function restoreInto(
  installation: Installation,
  database: Database,
  backup: Backup,
  { overwrite, jobs }: Request,
  report: Report,
): Promise<string> {
  const { manifest, keys } = backup;
  const storage = openStorage(installation.config);
  const replaced = await makeWay(installation, overwrite, report);

  const added: string[] = [];
  let adoptSecret: () => Promise<void>;
  try {
    // A key is never used for other content, so no file that is here is lost by this.
    const stored = new Set(await listFiles(storage, manifest.clinicIds));
    const count = startStep(report, 'Restoring the files', 'file', keys.length);
    for (const key of keys) {
      await storage.write(key, await backup.read(PATHS.files + key));
      if (!stored.has(key)) added.push(key);
      count(1);
    }
    adoptSecret = await prepareSecret(installation.config, backup.secret);
    await replaceDatabase(database, backup, jobs, report);
  } catch (error) {
    await removeAll(storage, added, report);
    throw failure('Nothing was restored, and what was here is unchanged', error);
  }
  await adoptSecret();

  const needed = new Set([...keys, ...manifest.missingFiles]);
  await removeAll(storage, replaced?.keysInUse.filter((key) => !needed.has(key)) ?? [], report);
  return [
    `Restored ${inWords(manifest)}.`,
    ...missingInWords(manifest.missingFiles),
    ...(replaced ? [`To undo this, restore ${replaced.wayBack} with --overwrite.`] : []),
  ].join('\n');
}

async function removeAll(storage: Storage, keys: string[], report: Report): Promise<void> {
  try {
    for (const key of keys) await storage.remove(key);
  } catch (error) {
    report(failure('Warning: files that nothing refers to stay in the store', error).message);
  }
}
