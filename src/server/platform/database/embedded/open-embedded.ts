import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tell, type Log } from '../../log.ts';
import { OperatorError } from '../../operator-error.ts';
import type { Backend } from '../backend.ts';
import { createEngine } from './engine.ts';
import { lockFolder } from './lock.ts';

/** PostgreSQL compiled to WebAssembly, in a folder of the data directory. */
export async function openEmbedded(dataDir: string, log: Log): Promise<Backend> {
  const folder = join(dataDir, 'database');
  const unlock = await lockFolder(dataDir);
  if (!existsSync(folder) && log.level !== 'silent') {
    tell(`Creating the database in ${folder}. This first start can take 20 seconds.`);
  }
  const engine = createEngine(folder);
  await engine.ready().catch(async (error: Error) => {
    await unlock();
    throw new OperatorError(`Cannot open the database in ${folder}: ${error.message}`);
  });

  // Notifications arrive on the one connection, among the answers to queries.
  const channels = new EventEmitter();

  return {
    poolConfig: {
      stream: engine.connect,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
    },
    async onConnect(client) {
      // Else the rollback that follows would hide the cause, such as a full disk, behind its own.
      client.once('error', (error: Error) =>
        Object.assign(client, { query: () => Promise.reject(error) }),
      );
      client.on('notification', ({ channel, payload }) => channels.emit(channel, payload));
      for (const channel of channels.eventNames()) await client.query(`listen ${String(channel)}`);
    },
    async listen(pool, channel, onMessage) {
      channels.on(channel, onMessage);
      await pool.query(`listen ${channel}`);
    },
    async close() {
      await engine.stop();
      await unlock();
    },
  };
}
