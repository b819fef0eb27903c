import { inTransaction, type GlobalContext } from './context.ts';
import { isBackupUnderWay } from './database/backup-under-way.ts';
import type { Job } from './job.ts';
import { mayHaveCommitted } from './outage.ts';
import type { Storage } from './storage.ts';

export const removeFiles: Job<{ keys: string[] }> = {
  name: 'remove-files',
  async run(platform, { keys }) {
    if (await isBackupUnderWay(platform)) {
      await inTransaction(platform, (ctx) =>
        ctx.enqueue(removeFiles, { keys }, ctx.now.add({ minutes: 5 })),
      );
      return;
    }
    for (const key of keys) await platform.storage.remove(key);
  },
};

/** Removes stored files if, and only if, this transaction commits; later, if the store is down. */
export async function discardFiles(ctx: GlobalContext, keys: (string | null)[]): Promise<void> {
  const stored = keys.filter((key) => key !== null);
  if (stored.length > 0) await ctx.enqueue(removeFiles, { keys: stored });
}

/** Takes back a file whose row could not be saved. In any doubt it is left to the sweep. */
export async function takeBackFile(storage: Storage, key: string, failure: unknown): Promise<void> {
  if (!mayHaveCommitted(failure)) await storage.remove(key).catch(() => undefined);
}
