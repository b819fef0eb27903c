import { parentPort } from 'node:worker_threads';
import { ApiError, type ErrorBody } from '../../../../shared/errors.ts';
import { referredToFirst, withLocalIds } from './links/named-rows.ts';
import { matchClients, type MatchedRow, type StoredClient } from './match-clients.ts';
import { type FileSummary, readClients } from './read-clients.ts';
import type { ReadSettings } from './read-settings.ts';

let rows: MatchedRow[] = [];
const stored: StoredClient[] = [];

/** The file's rows stay on this thread, and the server's own takes them a batch at a time. */
const steps = {
  async read(file: { bytes: Uint8Array; settings: ReadSettings }): Promise<FileSummary> {
    const { buffer, byteOffset, length } = file.bytes;
    const read = await readClients(Buffer.from(buffer, byteOffset, length), file.settings);
    rows = referredToFirst(read.rows);
    return read.summary;
  },
  remember: (clients: StoredClient[]): number => stored.push(...clients),
  match: (): void => void (rows = withLocalIds(matchClients(rows, stored.splice(0)))),
  take: ({ from, count }: { from: number; count: number }): MatchedRow[] =>
    rows.slice(from, from + count),
};

export type Steps = typeof steps;
export type Reply = { result: unknown } | { refusal: ErrorBody };

async function reply(step: keyof Steps, input: never): Promise<Reply> {
  try {
    return { result: await steps[step](input) };
  } catch (error) {
    if (error instanceof ApiError) return { refusal: error.body };
    throw error;
  }
}

parentPort?.on('message', ([step, input]: [keyof Steps, never]) => {
  // Anything but a refusal ends the thread, and reaches the server as the worker's error.
  void reply(step, input).then((answer) => parentPort?.postMessage(answer));
});
