import { mkdir } from 'node:fs/promises';
import { systemClock, type Clock } from '../../shared/time.ts';
import type { Config } from './config.ts';
import { openDatabase } from './database/database.ts';
import { diskStorage } from './disk-storage.ts';
import type { Hooks } from './hooks.ts';
import { installJobQueue, startJobQueue } from './job-queue.ts';
import type { Job } from './job.ts';
import { createLog, type Log } from './log.ts';
import { createMailer } from './mail/mailer.ts';
import type { Platform } from './platform.ts';
import { s3Storage } from './s3-storage.ts';
import { loadSecrets } from './secrets.ts';

export interface PlatformOptions {
  clock?: Clock;
  log?: Log;
}

/** Opens and migrates the database. Jobs can be queued from here on, but none is run yet. */
export async function openPlatform(
  config: Config,
  { jobs, hooks }: { jobs: Job[]; hooks: Hooks<never> },
  { clock = systemClock, log = createLog(config.logLevel) }: PlatformOptions = {},
): Promise<Platform> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 });
  const database = await openDatabase(config, log);
  try {
    await installJobQueue(database, jobs);
    return {
      config,
      clock,
      log,
      database,
      hooks,
      secrets: await loadSecrets(config),
      storage: config.s3 ? s3Storage(config.s3) : diskStorage(config.dataDir),
      mailer: createMailer(config),
      jobQueue: await startJobQueue(database, log),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function closePlatform({ jobQueue, database }: Platform): Promise<void> {
  await jobQueue.stop();
  await database.close();
}
