// A large file is read on a thread of its own, so that the server keeps answering. Its rows stay
// there, and the server takes them a batch at a time.
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { parentPort } from 'node:worker_threads';
import { ApiError, type ErrorBody, tooLarge } from '../../../shared/errors.ts';
import { startWorker } from '../../platform/start-worker.ts';
import type { Storage } from '../../platform/storage.ts';

type AnySteps = Record<string, (input: never) => unknown>;
type Reply = { result: unknown } | { refusal: ErrorBody };

/** Runs a step on the file's thread. One at a time. */
export type Ask<Steps extends AnySteps> = <Step extends keyof Steps>(
  step: Step,
  ...input: Parameters<Steps[Step]>
) => Promise<Awaited<ReturnType<Steps[Step]>>>;

/** A thread that outgrows this ends alone, where the whole server would otherwise go down. */
const heapMegabytes = (fileBytes: number): number => 1024 + (30 * fileBytes) / 2 ** 20;

/** Starts a module that calls `serveSteps`, for a stored file. It lasts as long as `work`. */
export async function withThread<Steps extends AnySteps, Result>(
  module: URL,
  { storage, key }: { storage: Storage; key: string },
  work: (ask: Ask<Steps>, bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const bytes = await buffer(await storage.read(key));
  const worker = startWorker(module, {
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
  }) as Ask<Steps>;

  try {
    return await work(ask, bytes);
  } finally {
    await worker.terminate();
  }
}

function explainOutOfMemory(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  throw tooLarge('The file has too many cells. Delete any far outside the list, or split it.');
}

/** The thread's side. */
export function serveSteps(steps: AnySteps): void {
  async function reply(step: string, input: never): Promise<Reply> {
    try {
      return { result: await steps[step]!(input) };
    } catch (error) {
      if (error instanceof ApiError) return { refusal: error.body };
      throw error;
    }
  }
  parentPort?.on('message', ([step, input]: [string, never]) => {
    // Anything but a refusal ends the thread, and reaches the server as the worker's error.
    void reply(step, input).then((answer) => parentPort?.postMessage(answer));
  });
}

/** Bytes that crossed to a thread are no longer a Buffer. */
export function asBuffer({ buffer, byteOffset, length }: Uint8Array): Buffer {
  return Buffer.from(buffer, byteOffset, length);
}
