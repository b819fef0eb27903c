import { sql } from 'kysely';
import type { Temporal } from 'temporal-polyfill';
import { LONGEST_BACKUP } from '../../../platform/database/backup-under-way.ts';
import type { Db } from '../../../platform/database/database.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import type { Job } from '../../../platform/job.ts';
import { installationOf } from '../installation.ts';
import { newAttempt, noteAttempt } from '../make/history.ts';
import { makeBackup } from '../make/make-backup.ts';
import { automaticDestination } from './automatic-destination.ts';
import { latestNight } from './latest-night.ts';
import { rotate } from './rotation.ts';

const PREFIX = 'kinehub-nightly-';
const AFTER_A_FAILURE = { hours: 1 };

/** It asks whether last night's backup is still owed, so one that was missed is made at the next start. */
export const nightlyBackup: Job = {
  name: 'nightly-backup',
  schedule: '*/10 * * * *',
  async run(platform) {
    const { config, clock, database, log } = platform;
    if (!config.backup.nightly) return;
    const installation = installationOf(platform);
    const destination = await automaticDestination(installation, PREFIX);
    const attempt = newAttempt('NIGHTLY', clock(), destination.leftMachine);

    const isOurs = await database.asOwner((owner) =>
      owner.transaction().execute(async (db) => {
        await takeLocks(db, ['nightly backup']);
        if (!(await isDue(db, clock(), config.backup.hour))) return false;
        await noteAttempt(db, attempt);
        return true;
      }),
    );
    if (!isOurs) return;

    const { manifest, seconds } = await makeBackup(installation, attempt, destination, (step) =>
      log.debug(step),
    );
    const missingFiles = manifest.missingFiles.length;
    log[missingFiles > 0 ? 'warn' : 'info'](
      { to: destination.address, snapshotSeconds: seconds, missingFiles },
      'The nightly backup is made',
    );
    await rotate(destination, PREFIX, config.backup.keep);
  },
};

async function isDue(db: Db, now: Temporal.Instant, hour: number): Promise<boolean> {
  const { rows } = await sql<{ timeZone: string | null; createdAt: string }>`
    select * from first_clinic()`.execute(db);
  const [clinic] = rows;
  if (!clinic) return false;
  const night = latestNight(now, clinic.timeZone ?? 'UTC', hour);
  if (Date.parse(clinic.createdAt) > Date.parse(night)) return false;

  const other = await db
    .selectFrom('backups')
    .select('id')
    .where('kind', '=', 'NIGHTLY')
    // One that was made while the clock ran days ahead must not put off the real ones.
    .where('startedAt', '<=', now.add({ hours: 1 }).toString())
    .where(
      sql<boolean>`case
        when ended_at is null then started_at > ${now.subtract(LONGEST_BACKUP).toString()}
        when failed then ended_at > ${now.subtract(AFTER_A_FAILURE).toString()}
        else started_at >= ${night} end`,
    )
    .executeTakeFirst();
  return other === undefined;
}
