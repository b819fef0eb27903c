import type pg from 'pg';

/** The little that differs between the embedded database and a PostgreSQL server. */
export interface Backend {
  poolConfig: pg.PoolConfig;
  onConnect?: (client: pg.ClientBase) => Promise<void>;
  listen: (
    pool: pg.Pool,
    channel: string,
    onMessage: (payload: string) => void,
    onGap?: () => void,
  ) => Promise<void>;
  close: () => Promise<void>;
}
