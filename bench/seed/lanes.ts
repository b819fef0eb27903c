import type pg from 'pg';

/** Triggers are off: the seed's SQL does their work. Its own tables and functions are in `seed`. */
const SETTINGS = `set session_replication_role = replica; set synchronous_commit = off;
  set work_mem = '128MB'; set maintenance_work_mem = '256MB'; set search_path = public, seed`;

const MOST_LANES = 5;

/** Runs the scripts side by side, as far as the database has connections. */
export async function inLanes(pool: pg.Pool, scripts: string[]): Promise<void> {
  const waiting = [...scripts];
  async function lane(): Promise<void> {
    const db = await pool.connect();
    try {
      await db.query(SETTINGS);
      while (waiting.length > 0) await db.query(waiting.shift()!);
    } finally {
      db.release();
    }
  }
  await Promise.all(Array.from({ length: Math.min(MOST_LANES, pool.options.max) }, lane));
}
