import { cpus, loadavg, totalmem } from 'node:os';
import type { KeptSeeds } from './seed/kept-seeds.ts';

export function describeMachine(): string {
  const gigabytes = Math.round(totalmem() / 2 ** 30);
  const load = loadavg()[0]!.toFixed(1);
  return `${cpus().length} cores (${cpus()[0]!.model}), ${gigabytes} GB, load ${load} before the run. Node.js ${process.versions.node}.`;
}

export async function describePostgres(seeds: KeptSeeds): Promise<string> {
  const [settings] = await seeds.ask<{ text: string }>(`
    select format('PostgreSQL %s, with shared_buffers %s and fsync %s.',
      split_part(current_setting('server_version'), ' ', 1), current_setting('shared_buffers'),
      current_setting('fsync')) as text`);
  return settings!.text;
}
