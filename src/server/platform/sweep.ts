import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Job } from './job.ts';

const DAY_MS = 24 * 3600_000;

export const sweepPlatform: Job = {
  name: 'sweep-platform',
  schedule: '7 * * * *',
  async run({ database: { db }, clock, config }) {
    await db.deleteFrom('throttles').where('resetsAt', '<', clock().toString()).execute();
    const yesterday = clock().subtract({ hours: 24 }).toString();
    await sql`select forget_idempotency_keys(${yesterday})`.execute(db);
    for (const folder of ['scratch', 'spool']) await removeAbandoned(join(config.dataDir, folder));
  },
};

/** The working files of a conversion or a backup that a crash cut short. */
export async function removeAbandoned(parent: string): Promise<void> {
  for (const name of await readdir(parent).catch(() => [])) {
    const found = await stat(join(parent, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > DAY_MS)
      await rm(join(parent, name), { recursive: true, force: true });
  }
}
