import { asBuffer, serveSteps } from '../reading-thread.ts';
import { ClientIndex, type KnownClient } from './client-index.ts';
import { readFile } from './read-file.ts';
import type { ReadRecords } from './read-records.ts';
import type { RecordRow } from './record-row.ts';
import type { RecordSettings } from './record-settings.ts';

const clients = new ClientIndex();
let rows: RecordRow[] = [];

const steps = {
  remember: (known: KnownClient[]): void => clients.add(known),
  async read(file: {
    bytes: Uint8Array;
    settings: RecordSettings;
  }): Promise<ReadRecords['summary']> {
    const read = await readFile(asBuffer(file.bytes), file.settings, clients);
    rows = read.rows;
    return read.summary;
  },
  take: ({ from, count }: { from: number; count: number }): RecordRow[] =>
    rows
      .slice(from, from + count)
      .map(({ line, problems, record }) => ({ line, problems, record })),
};
export type Steps = typeof steps;

serveSteps(steps);
