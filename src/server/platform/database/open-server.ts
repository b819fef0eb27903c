import { EventEmitter } from 'node:events';
import pg from 'pg';
import type { Log } from '../log.ts';
import { OperatorError } from '../operator-error.ts';
import type { Backend } from './backend.ts';

const OLDEST_VERSION = 15;
const RECONNECT_MS = 1000;

/** A PostgreSQL server. One connection is kept aside to hear NOTIFY, and is renewed if lost. */
export async function openServer(connectionString: string, log: Log): Promise<Backend> {
  const channels = new EventEmitter();
  const gaps = new EventEmitter();
  let closed = false;
  let listener = await connect().catch((error: Error & { code?: string }) => {
    throw new OperatorError(
      `Cannot use the database in DATABASE_URL: ${error.message || error.code}`,
    );
  });

  async function connect(): Promise<pg.Client> {
    const client = new pg.Client({
      connectionString,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
    });
    client.on('error', (err) => log.warn({ err }, 'The database’s notifications were cut off'));
    client.on('notification', ({ channel, payload }) => channels.emit(channel, payload));
    await client.connect();
    const { rows } = await client.query<{ server_version: string }>('show server_version');
    const version = rows[0]?.server_version ?? '';
    if (parseInt(version) < OLDEST_VERSION) {
      await client.end();
      throw new Error(`it is PostgreSQL ${version}, and Kinehub needs ${OLDEST_VERSION} or later.`);
    }
    for (const channel of channels.eventNames()) await client.query(`listen ${String(channel)}`);
    return client.once('end', reconnectSoon);
  }

  function reconnectSoon(): void {
    setTimeout(() => {
      if (closed) return;
      connect().then((client) => {
        listener = client;
        gaps.emit('gap');
        if (closed) void client.end();
      }, reconnectSoon);
    }, RECONNECT_MS).unref();
  }

  return {
    poolConfig: { connectionString, max: 10, keepAlive: true },
    async listen(_pool, channel, onMessage, onGap) {
      channels.on(channel, onMessage);
      if (onGap) gaps.on('gap', onGap);
      await listener.query(`listen ${channel}`);
    },
    async close() {
      closed = true;
      await listener.end();
    },
  };
}
