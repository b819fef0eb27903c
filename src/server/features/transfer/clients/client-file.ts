import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { ApiError, tooLarge } from '../../../../shared/errors.ts';
import { startWorker } from '../../../platform/start-worker.ts';
import type { Storage } from '../../../platform/storage.ts';
import type { FileSummary } from './read-clients.ts';
import type { ReadSettings } from './read-settings.ts';
import type { Reply, Steps } from './reader-thread.ts';

export interface ClientFile {
  summary: FileSummary;
  /** Runs a step on the file's thread. One at a time. */
  ask: <Step extends keyof Steps>(
    step: Step,
    ...input: Parameters<Steps[Step]>
  ) => Promise<Awaited<ReturnType<Steps[Step]>>>;
}

/** A thread that outgrows this ends alone, where the whole server would otherwise go down. */
const heapMegabytes = (fileBytes: number): number => 1024 + (30 * fileBytes) / 2 ** 20;

/** Reads a stored file on a thread of its own, which lasts as long as `work`. */
export async function withClientFile<Result>(
  storage: Storage,
  { key, settings }: { key: string; settings: ReadSettings },
  work: (file: ClientFile) => Promise<Result>,
): Promise<Result> {
  const bytes = await buffer(await storage.read(key));
  const worker = startWorker(new URL('./reader-thread', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes(bytes.length) },
  });
  let failure: Error | undefined;
  worker.on('error', (error) => (failure = error));

  const ask = (async (step: string, input: unknown) => {
    if (failure) throw failure;
    worker.postMessage([step, input]);
    const [reply] = (await once(worker, 'message').catch(explainOutOfMemory)) as [Reply];
    if ('refusal' in reply) throw new ApiError(reply.refusal);
    return reply.result;
  }) as ClientFile['ask'];

  try {
    return await work({ summary: await ask('read', { bytes, settings }), ask });
  } finally {
    await worker.terminate();
  }
}

function explainOutOfMemory(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  throw tooLarge('The file has too many cells. Delete any far outside the list, or split it.');
}
