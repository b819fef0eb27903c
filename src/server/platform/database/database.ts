import { Kysely, PostgresDialect, sql, type PostgresPool } from 'kysely';
import pg from 'pg';
import type { Config } from '../config.ts';
import type { Log } from '../log.ts';
import type { Backend } from './backend.ts';
import { CamelCaseColumns } from './camel-case.ts';
import { openEmbedded } from './embedded/open-embedded.ts';
import { keepingPlans } from './kept-plans.ts';
import { isOutOfDate, migrate } from './migrate.ts';
import { openServer, type Use } from './open-server.ts';
import { putBackSetAside } from './set-aside.ts';
import type { DB } from './tables.ts';
import { valueTypes } from './value-types.ts';

export type Db = Kysely<DB>;

export interface Database {
  /** Never use this while a transaction is open: the embedded database has one connection. */
  db: Db;
  pool: pg.Pool;
  /** As `db`, but its transactions reuse the plans made for the clinic that they have entered. */
  keepingPlans: (clinicId: () => string | undefined) => Db;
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

type Role = 'none' | 'kinehub_app';

const TIDY_EVERY_MS = 15 * 60_000;

const camelCase = new CamelCaseColumns();

/** Opens the configured database and brings its schema up to date. */
export async function openDatabase(
  config: Config,
  log: Log,
  beforeMigrating?: (owner: Db) => Promise<void>,
  opening = openBackend(config, log, 'shared'),
): Promise<Database> {
  const backend = await prepared(await opening, log, async (owner) => {
    if (beforeMigrating && (await isOutOfDate(owner))) await beforeMigrating(owner);
    await migrate(owner);
  });
  return connect(backend, config, log, 'kinehub_app');
}

/** Opens the database as its owner, and leaves its schema as it is: for backing up and restoring. */
export async function openUnmigrated(config: Config, log: Log, use: Use): Promise<Database> {
  return connect(await prepared(await openBackend(config, log, use), log), config, log, 'none');
}

function openBackend({ databaseUrl, dataDir }: Config, log: Log, use: Use): Promise<Backend> {
  return databaseUrl ? openServer(databaseUrl, log, use) : openEmbedded(dataDir, log);
}

async function prepared(
  backend: Backend,
  log: Log,
  prepare?: (owner: Db) => Promise<void>,
): Promise<Backend> {
  try {
    // The restricted role is made by a migration, so this pool does without it.
    const pool = queryBuilder(createPool(backend, log, 'none'));
    await pool
      .connection()
      .execute(async (owner) => {
        // Servers that start together take turns. The lock ends with the connection.
        await sql`select pg_advisory_lock(hashtextextended('kinehub starts', 0))`.execute(owner);
        await putBackSetAside(owner);
        await prepare?.(owner);
      })
      .finally(() => pool.destroy());
    return backend;
  } catch (error) {
    await backend.close();
    throw error;
  }
}

function connect(backend: Backend, config: Config, log: Log, role: Role): Database {
  const pool = createPool(backend, log, role);
  const db = queryBuilder(pool);

  const asOwner: Database['asOwner'] = (work) =>
    db.connection().execute(async (connection) => {
      await sql`reset role`.execute(connection);
      try {
        return await work(connection);
      } finally {
        await sql`rollback; set role ${sql.raw(role)}`.execute(connection);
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
    keepingPlans: (clinicId) => queryBuilder(keepingPlans(pool, clinicId)),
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

function createPool(backend: Backend, log: Log, role: Role): pg.Pool {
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

function queryBuilder(pool: PostgresPool): Db {
  return new Kysely<DB>({ dialect: new PostgresDialect({ pool }), plugins: [camelCase] });
}
