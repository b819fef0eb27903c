import type { Worker } from 'node:worker_threads';
import { DatabaseLost } from '../../outage.ts';
import { startWorker } from '../../start-worker.ts';
import { Connection } from './connection.ts';
import type { FromWorker, ToWorker } from './protocol.ts';

export interface Engine {
  /** Resolves once the database is open. */
  ready: () => Promise<unknown>;
  /** The engine has one session, so only the newest connection is served. */
  connect: () => Connection;
  stop: () => Promise<void>;
}

/** The database's thread. One that fails is ended, and the next query opens a new one. */
export function createEngine(folder: string): Engine {
  let running: Promise<Worker> | undefined;
  let lastEnded: Promise<unknown> = Promise.resolve();
  let current: { id: number; stream: Connection } | undefined;

  function launch(): Promise<Worker> {
    const worker = startWorker(new URL('./worker', import.meta.url), { workerData: folder });
    lastEnded = new Promise((resolve) => worker.once('exit', resolve));
    let hasFailed = false;

    return new Promise((resolve, reject) => {
      const fail = (reason: string): void => {
        if (hasFailed) return;
        const error = new DatabaseLost(reason);
        hasFailed = true;
        running = undefined;
        void worker.terminate();
        current?.stream.destroy(error);
        reject(error);
      };
      worker.on('error', (error) => fail(error.message));
      worker.on('exit', () => fail('The embedded database stopped'));
      worker.on('message', (message: FromWorker) => {
        if (hasFailed) return;
        if (message.type === 'ready') resolve(worker);
        else if (message.type === 'failed') fail(message.reason);
        else if (message.connection === current?.id) current.stream.push(message.bytes);
      });
    });
  }

  const ready = (): Promise<Worker> => (running ??= lastEnded.then(launch));
  const post = async (message: ToWorker): Promise<void> => (await ready()).postMessage(message);

  return {
    ready,
    connect() {
      const id = (current?.id ?? 0) + 1;
      const stream = new Connection(async (bytes) => {
        if (id === current?.id) await post({ type: 'send', connection: id, bytes });
      });
      current = { id, stream };
      return stream;
    },
    async stop() {
      if (running) await post({ type: 'close' });
      await lastEnded;
    },
  };
}
