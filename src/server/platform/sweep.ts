import { sql } from 'kysely';
import type { Job } from './job.ts';

export const sweepPlatform: Job = {
  name: 'sweep-platform',
  schedule: '7 * * * *',
  async run({ database: { db }, clock }) {
    await db.deleteFrom('throttles').where('resetsAt', '<', clock().toString()).execute();
    const yesterday = clock().subtract({ hours: 24 }).toString();
    await sql`select forget_idempotency_keys(${yesterday})`.execute(db);
  },
};
