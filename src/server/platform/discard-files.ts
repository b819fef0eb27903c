import type { GlobalContext } from './context.ts';
import type { Job } from './job.ts';

export const removeFiles: Job<{ keys: string[] }> = {
  name: 'remove-files',
  async run({ storage }, { keys }) {
    for (const key of keys) await storage.remove(key);
  },
};

/** Removes stored files if, and only if, this transaction commits; later, if the store is down. */
export async function discardFiles(ctx: GlobalContext, keys: (string | null)[]): Promise<void> {
  const stored = keys.filter((key) => key !== null);
  if (stored.length > 0) await ctx.enqueue(removeFiles, { keys: stored });
}
