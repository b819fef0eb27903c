import * as z from 'zod';
import { howMany } from './progress.ts';

/** Goes up when an earlier release could no longer read the file. */
export const FORMAT_VERSION = 1;

export const PATHS = {
  manifest: 'manifest.json',
  checksums: 'SHA256SUMS',
  secret: 'secret-key',
  jobs: 'jobs.jsonl.gz',
  files: 'files/',
  table: (name: string): string => `tables/${encodeURIComponent(name)}.jsonl.gz`,
};

/** What every release's manifest says, whatever else changes. */
export const Label = z.object({
  format: z.literal('kinehub-backup'),
  formatVersion: z.int(),
  release: z.string(),
});

export const Manifest = Label.extend({
  id: z.uuid(),
  madeAt: z.iso.datetime(),
  migrations: z.array(z.string()).min(1),
  clinicIds: z.array(z.uuid()),
  /** Each line of a table's file is a JSON array of these columns, as PostgreSQL prints them. */
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  files: z.int(),
  /** Keys that rows refer to, and that the store no longer had. */
  missingFiles: z.array(z.string()),
});
export type Manifest = z.infer<typeof Manifest>;

export const rowsIn = ({ tables }: { tables: { rows: number }[] }): number =>
  tables.reduce((sum, { rows }) => sum + rows, 0);

export function contentsInWords(manifest: Manifest): string {
  const { clinicIds, files } = manifest;
  return `${howMany(clinicIds.length, 'clinic')} (${howMany(rowsIn(manifest), 'row')}, ${howMany(files, 'file')})`;
}
