import { join } from 'node:path';
import { systemClock, type Clock } from '../../shared/time.ts';
import type { Config } from './config.ts';
import { makeDataFolder } from './data-folder.ts';
import type { Backend } from './database/backend.ts';
import { openDatabase, type Db } from './database/database.ts';
import { diskStorage } from './disk-storage.ts';
import type { Hooks } from './hooks.ts';
import { installJobQueue, startJobQueue } from './job-queue.ts';
import type { Job } from './job.ts';
import { createLog, type Log } from './log.ts';
import { createMailer } from './mail/mailer.ts';
import type { Platform } from './platform.ts';
import { s3Storage } from './s3-storage.ts';
import { loadSecrets } from './secrets.ts';
import type { Storage } from './storage.ts';
import { watchServices } from './watch-services.ts';

export interface PlatformOptions {
  clock?: Clock;
  log?: Log;
  /** The configured database, if it is being opened already. */
  opening?: Promise<Backend>;
}

interface Wiring {
  jobs: Job[];
  hooks: Hooks<never>;
  /** Runs when an earlier release wrote the database. If it fails, nothing is migrated. */
  beforeMigrating: (
    owner: Db,
    services: Pick<Platform, 'config' | 'clock' | 'log'>,
  ) => Promise<void>;
}

/** Opens and migrates the database. Jobs can be queued from here on, but none is run yet. */
export async function openPlatform(
  config: Config,
  { jobs, hooks, beforeMigrating }: Wiring,
  { clock = systemClock, log = createLog(config.logLevel), opening }: PlatformOptions = {},
): Promise<Platform> {
  await makeDataFolder(config);
  const database = await openDatabase(
    config,
    log,
    (owner) => beforeMigrating(owner, { config, clock, log }),
    opening,
  );
  try {
    await installJobQueue(database, jobs);
    return {
      config,
      clock,
      log,
      database,
      hooks,
      secrets: await loadSecrets(config),
      ...watchServices({ storage: openStorage(config), mailer: createMailer(config) }),
      jobQueue: await startJobQueue(database, log),
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export function openStorage({ s3, dataDir }: Config): Storage {
  return s3 ? s3Storage(s3) : diskStorage(join(dataDir, 'files'));
}

export async function closePlatform({ jobQueue, database }: Platform): Promise<void> {
  await jobQueue.stop();
  await database.close();
}
