import { openKinehub } from '../main.ts';
import type { Config } from '../platform/config.ts';
import { tell } from '../platform/log.ts';
import { closePlatform } from '../platform/open-platform.ts';

export async function migrate(config: Config): Promise<void> {
  await closePlatform(await openKinehub(config));
  tell('The database is up to date.');
}
