import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import type { Backend } from './backend.ts';
import { openEmbedded } from './embedded/open-embedded.ts';
import { migrate } from './migrate.ts';
import { openServer } from './open-server.ts';
import type { DB } from './tables.ts';
import { valueTypes } from './value-types.ts';

export type Db = Kysely<DB>;

export interface Database {
  /** Never use this while a transaction is open: the embedded database has one connection. */
  db: Db;
  pool: pg.Pool;
  /** Work that row-level security and the restricted role must not hold back. */
  asOwner: <Result>(work: (db: Db) => Promise<Result>) => Promise<Result>;
  /** Vacuums and analyses the embedded database, as a server does by itself. Call after bulk writes. */
  tidy: () => Promise<void>;
  /** Calls back with each NOTIFY on the channel. `onGap` runs when some may have been missed. */
  listen: (
    channel: string,
    onMessage: (payload: string) => void,
    onGap?: () => void,
  ) => Promise<void>;
  close: () => Promise<void>;
}

const TIDY_EVERY_MS = 15 * 60_000;

/** Opens the configured database and brings its schema up to date. */
export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const backend = config.databaseUrl
    ? await openServer(config.databaseUrl, log)
    : await openEmbedded(config.dataDir, log);

  try {
    // The restricted role is made by a migration, so this pool alone does without it.
    const owner = queryBuilder(createPool(backend, log, 'none'));
    await migrate(owner).finally(() => owner.destroy());
  } catch (error) {
    await backend.close();
    throw error;
  }

  const pool = createPool(backend, log, 'kinehub_app');
  const db = queryBuilder(pool);

  const asOwner: Database['asOwner'] = (work) =>
    db.connection().execute(async (connection) => {
      await sql`reset role`.execute(connection);
      try {
        return await work(connection);
      } finally {
        await sql`rollback; set role kinehub_app`.execute(connection);
      }
    });

  async function tidy(): Promise<void> {
    if (config.databaseUrl) return;
    const tables = await sql<{ schema: string; name: string }>`
      select schemaname as schema, tablename as name from pg_tables
      where schemaname in ('public', 'pgboss')`.execute(db);
    // A table at a time, so that requests get the connection in between.
    for (const { schema, name } of tables.rows) {
      await asOwner((owner) =>
        sql`vacuum (analyze) ${sql.id(schema, name)}`.execute(owner.withoutPlugins()),
      );
    }
    await asOwner((owner) => sql`checkpoint`.execute(owner));
  }

  const upkeep = setInterval(() => {
    tidy().catch((err: unknown) => log.error({ err }, 'Database upkeep failed'));
  }, TIDY_EVERY_MS).unref();

  return {
    db,
    pool,
    asOwner,
    tidy,
    listen: (...subscription) => backend.listen(pool, ...subscription),
    async close() {
      clearInterval(upkeep);
      await pool.end();
      await backend.close();
    },
  };
}

function createPool(backend: Backend, log: Log, role: 'none' | 'kinehub_app'): pg.Pool {
  const pool = new pg.Pool({
    ...backend.poolConfig,
    types: valueTypes,
    connectionTimeoutMillis: 30_000,
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it; its types lag
    async onConnect(client) {
      // A connection that breaks while in use fails its query; unheard, it would end the process.
      client.on('error', (err) => log.warn({ err }, 'A database connection broke'));
      await client.query(`set timezone = 'UTC'; set datestyle = 'ISO'; set jit = off;
        set synchronous_commit = on; set role ${role}`);
      await backend.onConnect?.(client);
    },
  });
  // Already logged by the connection's own listener.
  return pool.on('error', () => undefined);
}

function queryBuilder(pool: pg.Pool): Db {
  return new Kysely<DB>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}
