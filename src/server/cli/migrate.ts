import { hooks, jobs } from '../features.ts';
import type { Config } from '../platform/config.ts';
import { tell } from '../platform/log.ts';
import { closePlatform, openPlatform } from '../platform/open-platform.ts';

export async function migrate(config: Config): Promise<void> {
  await closePlatform(await openPlatform(config, { jobs, hooks }));
  tell('The database is up to date.');
}
