import type { Database } from '../../../platform/database/database.ts';
import { migrate } from '../../../platform/database/migrate.ts';
import { dropSetAside, putBackSetAside, setAside } from '../../../platform/database/set-aside.ts';
import { installJobQueue, type QueueSettings } from '../../../platform/job-queue.ts';
import { PATHS } from '../backup-format.ts';
import { settleRestoredHistory } from '../make/history.ts';
import { replaceJobs } from '../pending-jobs.ts';
import type { Report } from '../progress.ts';
import { gunzippedLines } from '../spool.ts';
import { loadTables } from './load-tables.ts';
import type { Backup } from './open-backup.ts';

/** Builds the schema that the backup was made with, loads it, and migrates on from there. */
export async function replaceDatabase(
  database: Database,
  backup: Backup,
  jobs: QueueSettings[],
  report: Report,
): Promise<void> {
  const { asOwner } = database;
  const { id, migrations } = backup.manifest;
  report('Preparing the database…');
  await asOwner(setAside);
  try {
    await asOwner(async (owner) => {
      await migrate(owner, migrations.at(-1));
      await owner
        .withoutPlugins()
        .transaction()
        .execute((db) => loadTables(db, backup, report));
      await migrate(owner);
    });
    await installJobQueue(database, jobs);
    await asOwner((owner) =>
      owner.transaction().execute(async (db) => {
        await replaceJobs(db, gunzippedLines(await backup.read(PATHS.jobs)));
        await settleRestoredHistory(db, id);
        await dropSetAside(db);
      }),
    );
  } catch (error) {
    // If this fails too, it is done when the database is next opened.
    await asOwner(putBackSetAside).catch(() => undefined);
    throw error;
  }
}
