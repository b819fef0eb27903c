import { systemClock, type Clock } from '../../../shared/time.ts';
import type { Config } from '../../platform/config.ts';
import { makeDataFolder } from '../../platform/data-folder.ts';
import { openUnmigrated, type Database } from '../../platform/database/database.ts';
import type { Use } from '../../platform/database/open-server.ts';
import { createLog } from '../../platform/log.ts';
import type { Platform } from '../../platform/platform.ts';

/** All that a backup needs. Its database may be of any release, and need not have a server. */
export interface Installation {
  config: Config;
  clock: Clock;
  asOwner: Database['asOwner'];
}

export function installationOf({ config, clock, database }: Platform): Installation {
  return { config, clock, asOwner: database.asOwner };
}

export async function withInstallation<Result>(
  config: Config,
  use: Use,
  work: (installation: Installation, database: Database) => Promise<Result>,
): Promise<Result> {
  await makeDataFolder(config);
  const database = await openUnmigrated(config, createLog('error', process.stderr), use);
  try {
    return await work({ config, clock: systemClock, asOwner: database.asOwner }, database);
  } finally {
    await database.close();
  }
}
