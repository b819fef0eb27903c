import { asBuffer, serveSteps } from '../reading-thread.ts';
import { referredToFirst, withLocalIds } from './links/named-rows.ts';
import { matchClients, type MatchedRow, type StoredClient } from './match-clients.ts';
import { type FileSummary, readClients } from './read-clients.ts';
import type { ReadSettings } from './read-settings.ts';

let rows: MatchedRow[] = [];
const stored: StoredClient[] = [];

const steps = {
  async read(file: { bytes: Uint8Array; settings: ReadSettings }): Promise<FileSummary> {
    const read = await readClients(asBuffer(file.bytes), file.settings);
    rows = referredToFirst(read.rows);
    return read.summary;
  },
  remember: (clients: StoredClient[]): number => stored.push(...clients),
  match: (): void => void (rows = withLocalIds(matchClients(rows, stored.splice(0)))),
  take: ({ from, count }: { from: number; count: number }): MatchedRow[] =>
    rows.slice(from, from + count),
};
export type Steps = typeof steps;

serveSteps(steps);
