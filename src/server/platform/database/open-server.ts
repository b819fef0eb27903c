import { EventEmitter } from 'node:events';
import { Socket } from 'node:net';
import pg from 'pg';
import type { Log } from '../log.ts';
import { OperatorError } from '../operator-error.ts';
import { DatabaseLost } from '../outage.ts';
import type { Backend } from './backend.ts';
import { watchHeartbeat } from './heartbeat.ts';

const OLDEST_VERSION = 15;
const RECONNECT_MS = 1000;

/** A restore needs the database to itself. The embedded one never has two users anyway. */
export type Use = 'shared' | 'alone';

const LOCK_NOT_AVAILABLE = '55P03';
const CLAIMS = {
  shared: { lock: 'pg_advisory_lock_shared', refusal: 'a backup is being restored into it.' },
  alone: { lock: 'pg_advisory_lock', refusal: 'a Kinehub is running on it. Stop it first.' },
};

/** A PostgreSQL server. One connection is kept aside to hear NOTIFY, and is renewed if lost. */
export async function openServer(connectionString: string, log: Log, use: Use): Promise<Backend> {
  const channels = new EventEmitter();
  const gaps = new EventEmitter();
  const sockets = new Set<Socket>();
  let closed = false;
  let listener = await connect().catch((error: Error & { code?: string }) => {
    throw new OperatorError(
      `Cannot use the database in DATABASE_URL: ${error.message || error.code}`,
    );
  });

  function stream(): Socket {
    const socket = new Socket().once('close', () => sockets.delete(socket));
    sockets.add(socket);
    return socket;
  }

  function hangUp(): void {
    const silence = new DatabaseLost('The database has stopped answering');
    for (const socket of sockets) socket.destroy(silence);
  }

  async function connect(): Promise<pg.Client> {
    const client = new pg.Client({
      connectionString,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      stream,
    });
    client.on('error', (err) => log.warn({ err }, 'The database’s notifications were cut off'));
    client.on('notification', ({ channel, payload }) => channels.emit(channel, payload));
    await client.connect();
    watchHeartbeat(client, hangUp);
    const { rows } = await client.query<{ server_version: string }>('show server_version');
    const version = rows[0]?.server_version ?? '';
    if (parseInt(version) < OLDEST_VERSION) {
      await client.end();
      throw new Error(`it is PostgreSQL ${version}, and Kinehub needs ${OLDEST_VERSION} or later.`);
    }
    await claim(client, use);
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
    poolConfig: { connectionString, max: 10, keepAlive: true, stream },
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

/** The claim lasts as long as the connection. The wait is for a process that has just ended. */
async function claim(client: pg.Client, use: Use): Promise<void> {
  const { lock, refusal } = CLAIMS[use];
  try {
    await client.query(`set lock_timeout = '3s';
      select ${lock}(hashtextextended('kinehub runs', 0))`);
  } catch (error) {
    await client.end();
    throw (error as pg.DatabaseError).code === LOCK_NOT_AVAILABLE ? new Error(refusal) : error;
  }
}
