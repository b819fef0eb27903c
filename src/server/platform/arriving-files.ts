import { sql } from 'kysely';
import { inTransaction } from './context.ts';
import { isBackupUnderWay } from './database/backup-under-way.ts';
import type { Job } from './job.ts';
import type { Platform } from './platform.ts';
import { newKey, type Storage } from './storage.ts';

const KEYS_AT_A_TIME = 500;

/** The same store, which notes each file before it arrives. Never `put` inside a transaction. */
export function notingArrivals({ storage, database }: Platform): Storage {
  return {
    ...storage,
    async put(clinicId, content, key = newKey(clinicId)) {
      await database.db.insertInto('arrivingFiles').values({ key }).execute();
      return storage.put(clinicId, content, key);
    },
  };
}

/** Removes the files, whole or not, that a crash or an outage kept from getting their row. */
export const sweepArrivals: Job<object> = {
  name: 'sweep-arriving-files',
  schedule: '13 * * * *',
  timeoutSeconds: 900,
  async run(platform) {
    const { db } = platform.database;
    while (!(await isBackupUnderWay(platform))) {
      const settled = await db
        .selectFrom('arrivingFiles')
        .select('key')
        .where('settledAt', '<=', sql<string>`now()`)
        .limit(KEYS_AT_A_TIME)
        .execute();
      const keys = settled.map(({ key }) => key);
      if (keys.length === 0) return;
      const orphans = await sql<{ key: string }>`
        select unnest(${keys}::text[]) as key except select key from files_in_use(${keys})
      `.execute(db);
      for (const { key } of orphans.rows) await platform.storage.removeRemains(key);
      await db.deleteFrom('arrivingFiles').where('key', 'in', keys).execute();
    }
  },
};

/** For a process that has the database to itself, and has taken no upload yet. */
export function settleArrivals(platform: Platform): Promise<void> {
  return inTransaction(platform, async ({ db, enqueue }) => {
    const { numUpdatedRows } = await db
      .updateTable('arrivingFiles')
      .set({ settledAt: sql`now()` })
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await enqueue(sweepArrivals, {});
  });
}
