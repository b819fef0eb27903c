import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { whole } from './print.ts';
import type { Finding } from './run.ts';
import type { DatabaseName } from './seed/kept-seeds.ts';
import type { Server } from './server.ts';

export const MOST_MB: Record<DatabaseName, number> = { postgres: 250, embedded: 600 };
export const MEMORY_TARGET = `under ${MOST_MB.postgres} MB; embedded, ${MOST_MB.embedded}`;

const FLAT = 1.1;

/** The whole process, with the embedded database in it. */
export async function residentMb({ child }: Server): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(child.pid)]);
  return (Number(stdout) * 1024) / 1e6;
}

export async function watchMemory(server: Server, work: Promise<unknown>): Promise<number[]> {
  const readings: number[] = [];
  const done = work.then(() => true);
  do readings.push(await residentMb(server));
  while (!(await Promise.race([done, pause(250, false)])));
  return readings;
}

/** Flat means that the last third's peak is within a tenth of the first third's. */
export function judgeGrowth(work: string, readings: number[], database: DatabaseName): Finding {
  const third = Math.ceil(readings.length / 3);
  const peaks = [readings.slice(0, third), readings.slice(third, -third), readings.slice(-third)]
    .filter((some) => some.length > 0)
    .map((some) => Math.max(...some));
  return {
    work: `${work}: peak of each third`,
    target: `flat, and ${MEMORY_TARGET}`,
    figure: `${peaks.map(whole).join(', ')} MB`,
    met: Math.max(...peaks) < MOST_MB[database] && peaks.at(-1)! <= peaks[0]! * FLAT,
  };
}
