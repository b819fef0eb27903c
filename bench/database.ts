import type pg from 'pg';
import { pino } from 'pino';
import { readConfig } from '../src/server/platform/config.ts';
import { openUnmigrated } from '../src/server/platform/database/database.ts';
import type { Settings } from './server.ts';

/** Either database, as its owner. The embedded one opens only while no server has it. */
export const openDirectly = (settings: Settings): ReturnType<typeof openUnmigrated> =>
  openUnmigrated(readConfig({ ...settings }), pino({ level: 'silent' }), 'shared');

export async function asOwner<Result>(
  settings: Settings,
  work: (pool: pg.Pool) => Promise<Result>,
): Promise<Result> {
  const database = await openDirectly(settings);
  return work(database.pool).finally(() => database.close());
}
