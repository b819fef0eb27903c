import { Readable } from 'node:stream';
import type { Context } from '../../platform/context.ts';
import { takeBackFile } from '../../platform/discard-files.ts';
import type { Scope } from '../../platform/http/route.ts';

export interface StoredFile {
  key: string;
  bytes: number;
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
    await takeBackFile(scope.storage, key, error);
    throw error;
  }
}
