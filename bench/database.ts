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
  work: (db: pg.ClientBase) => Promise<Result>,
): Promise<Result> {
  const database = await openDirectly(settings);
  const connection = await database.pool.connect();
  try {
    return await work(connection);
  } finally {
    connection.release();
    await database.close();
  }
}
