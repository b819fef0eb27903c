import { Readable } from 'node:stream';
import type { ClinicContext, Context } from '../../platform/context.ts';
import type { Scope } from '../../platform/http/route.ts';
import type { Job } from '../../platform/job.ts';

export interface StoredFile {
  key: string;
  bytes: number;
}

export const removeLibraryFiles: Job<{ keys: string[] }> = {
  name: 'remove-library-files',
  async run({ storage }, { keys }) {
    for (const key of keys) await storage.remove(key);
  },
};

/** Removes stored files if, and only if, this transaction commits. */
export async function discardFiles(ctx: ClinicContext, keys: (string | null)[]): Promise<void> {
  const stored = keys.filter((key) => key !== null);
  if (stored.length > 0) await ctx.enqueue(removeLibraryFiles, { keys: stored });
}

/** Stores the content for `save` to refer to, and removes it again if `save` refuses. */
export async function storeFor<Result>(
  scope: Scope,
  content: Buffer,
  save: (ctx: Context, file: StoredFile) => Promise<Result>,
): Promise<Result> {
  const key = await scope.storage.put(scope.clinic.id, Readable.from([content]));
  try {
    return await scope.transaction((ctx) => save(ctx, { key, bytes: content.length }));
  } catch (error) {
    await scope.storage.remove(key);
    throw error;
  }
}
