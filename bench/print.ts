import type { DatabaseName } from './seed/kept-seeds.ts';

/** One cell of the results. Cells of the same work share a row. */
export interface Result {
  work: string;
  target: string;
  database: DatabaseName;
  figure: string;
  /** Left out where there is no target to meet. */
  met?: boolean;
}

const COLUMNS = { postgres: 'PostgreSQL', embedded: 'Embedded' };

/** Goes to standard error, so that standard output is Markdown alone. */
export function progress(text: string): void {
  console.error(`[${Math.round(process.uptime())} s] ${text}`);
}

export const whole = (value: number): string => Math.round(value).toLocaleString('en-GB');
export const ms = (value: number): string => (value < 20 ? value.toFixed(1) : whole(value));

function cell(result: Result | undefined): string {
  if (!result) return '';
  if (result.met === undefined) return result.figure;
  return `${result.figure}: ${result.met ? 'met' : '**missed**'}`;
}

export function printTable(title: string, results: Result[]): void {
  const databases = [...new Set(results.map(({ database }) => database))];
  const targets = new Map(results.map(({ work, target }) => [work, target]));
  const heading = ['Work', 'Target', ...databases.map((database) => COLUMNS[database])];
  const rows = [...targets].map(([work, target]) => [
    work,
    target,
    ...databases.map((database) =>
      cell(results.find((result) => result.work === work && result.database === database)),
    ),
  ]);
  const lines = [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`### ${title}\n\n${lines.join('\n')}\n`);
}
