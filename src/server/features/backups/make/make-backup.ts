import { openStorage } from '../../../platform/open-platform.ts';
import { readSecret } from '../../../platform/secrets.ts';
import { readIfStored } from '../../../platform/storage.ts';
import { VERSION } from '../../../platform/version.ts';
import { zipStream, type ZipEntry } from '../../../platform/zip-stream.ts';
import { FORMAT_VERSION, PATHS, type Manifest } from '../backup-format.ts';
import type { Destination } from '../destination.ts';
import type { Installation } from '../installation.ts';
import { startStep, type Report } from '../progress.ts';
import { inSnapshot } from '../snapshot.ts';
import { withSpool } from '../spool.ts';
import { listFiles } from '../stored-files.ts';
import { dumpDatabase } from './dump-database.ts';
import { noteAttempt, type Attempt } from './history.ts';
import { withChecksums } from './with-checksums.ts';

export interface MadeBackup {
  manifest: Manifest;
  /** How long the snapshot was open, which is how long the embedded database paused. */
  seconds: number;
}

export async function makeBackup(
  installation: Installation,
  attempt: Attempt,
  destination: Destination,
  report: Report,
): Promise<MadeBackup> {
  const { asOwner, clock } = installation;
  const noteEnd = (failed: boolean): Promise<void> =>
    asOwner((db) => noteAttempt(db, attempt, { endedAt: clock().toString(), failed }));

  await asOwner((db) => noteAttempt(db, attempt));
  const made = await writeBackup(installation, attempt, destination, report).catch(
    async (error: unknown) => {
      // If the database is what failed, this fails too, and the first cause is the one to tell.
      await noteEnd(true).catch(() => undefined);
      throw error;
    },
  );
  await noteEnd(false);
  return made;
}

function writeBackup(
  installation: Installation,
  { id, startedAt }: Attempt,
  { store, name }: Destination,
  report: Report,
): Promise<MadeBackup> {
  const { config } = installation;
  const storage = openStorage(config);
  return withSpool(config.dataDir, async (spool) => {
    const { keysInUse, seconds, ...dump } = await inSnapshot(installation, (db) =>
      dumpDatabase(db, spool, report),
    );
    const manifest: Manifest = {
      format: 'kinehub-backup',
      formatVersion: FORMAT_VERSION,
      release: VERSION,
      id,
      madeAt: startedAt,
      files: 0,
      missingFiles: [],
      ...dump,
    };

    async function* entries(): AsyncGenerator<ZipEntry> {
      for (const path of [...dump.tables.map((table) => PATHS.table(table.name)), PATHS.jobs])
        yield { path, content: spool.read(path), compress: false };

      // A file is stored before its row is, so a list made after the snapshot has them all.
      const keys = await listFiles(storage, dump.clinicIds);
      const count = startStep(report, 'Copying the files', 'file', keys.length);
      const missing = new Set(keysInUse);
      for (const key of keys) {
        const content = await readIfStored(storage, key);
        if (!content) continue;
        yield { path: PATHS.files + key, content, compress: false };
        missing.delete(key);
        manifest.files += 1;
        count(1);
      }
      manifest.missingFiles = [...missing];
      yield { path: PATHS.secret, content: await readSecret(config) };
      yield { path: PATHS.manifest, content: JSON.stringify(manifest, null, 2) };
    }

    const zip = zipStream(withChecksums(entries()));
    await store.write(name, zip).finally(() => zip.destroy());
    return { manifest, seconds };
  });
}
