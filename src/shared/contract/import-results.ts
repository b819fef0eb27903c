import * as z from 'zod';
import { IMPORT_KINDS } from '../import-kinds.ts';
import { ClientDetails } from './clients.ts';
import { Id } from './fields.ts';

export const RowProblem = z.object({
  /** The line of a text file on which the record starts, or the row of a sheet. */
  row: z.int(),
  message: z.string(),
  /** False where the row was imported all the same. */
  skipped: z.boolean(),
});
export type RowProblem = z.output<typeof RowProblem>;

const Counts = z.object({
  rows: z.int(),
  created: z.int(),
  updated: z.int(),
  /** Rows that changed nothing: those `unchanged`, repeats, and those that could not be read. */
  skipped: z.int(),
  unchanged: z.int(),
  problemCount: z.int(),
  /** The columns that hold something and went nowhere. */
  columnsLeftOut: z.array(z.string()),
});

/** What an import does or would do, with its first problems. */
export const ImportOutcome = Counts.extend({ problems: z.array(RowProblem) });
export type ImportOutcome = z.output<typeof ImportOutcome>;

export const IMPORT_STATUSES = ['WAITING', 'RUNNING', 'DONE', 'FAILED', 'UNDONE'] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export const Import = Counts.extend({
  id: Id,
  kind: z.enum(IMPORT_KINDS),
  fileName: z.string(),
  status: z.enum(IMPORT_STATUSES),
  /** Why a FAILED import stopped. */
  failure: z.string().nullable(),
  importedBy: z.string(),
  createdAt: z.string(),
  /** What undoing did: records removed, put back as they were, and kept as they are. */
  removed: z.int(),
  restored: z.int(),
  kept: z.int(),
});
export type Import = z.output<typeof Import>;

const Doubt = z.object({ column: z.string(), example: z.string() }).nullable();

const FilePreview = z.object({
  format: z.enum(['text', 'workbook', 'vcard', 'calendar', 'archive']),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  headerRow: z.int(),
  columns: z.array(
    z.object({
      name: z.string(),
      field: z.string().nullable(),
      /** None for a column that is empty. */
      examples: z.array(z.string()),
      /** Left out unless asked for: identity numbers, ethnicity and the like. */
      sensitive: z.boolean(),
    }),
  ),
  /** A date that can be read in two ways, where the file does not settle which. */
  ambiguousDate: Doubt,
  /** What has to be corrected or answered before the file can be imported. */
  obstacle: z.object({ code: z.string(), message: z.string() }).nullable(),
  outcome: ImportOutcome.nullable(),
});
export type FilePreview = z.output<typeof FilePreview>;

export const ClientsPreview = FilePreview.extend({
  /** The first clients, as they were read. Empty while there is an obstacle. */
  sample: z.array(ClientDetails.extend({ row: z.int(), deceased: z.boolean().optional() })),
});
export type ClientsPreview = z.output<typeof ClientsPreview>;

/** A name in the file, in how many rows, and whom or what it is taken for. */
const NameMatch = z.object({ name: z.string(), rows: z.int(), id: Id.nullable() });
export type NameMatch = z.output<typeof NameMatch>;

export const RecordsPreview = FilePreview.extend({
  /** An amount such as 1.234, where the file does not settle what the mark means. */
  ambiguousAmount: Doubt,
  /** The empty name stands for the rows that have none. */
  practitioners: z.array(NameMatch),
  services: z.array(NameMatch),
  /** Set if a series has no end: the last day that it runs to. */
  until: z.string().nullable(),
  /** How many events a calendar shows as free time. */
  freeEvents: z.int(),
  /** The first records as they were read, in words, by title. */
  sample: z.array(z.object({ row: z.int(), cells: z.record(z.string(), z.string()) })),
});
export type RecordsPreview = z.output<typeof RecordsPreview>;

export const KeptRecord = z.object({
  /** Where the file had it. Null in an import of clients. */
  row: z.int().nullable(),
  /** The client's, if it is or belongs to one. */
  id: Id.nullable(),
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  reason: z.enum(['EDITED', 'USED']),
});
export type KeptRecord = z.output<typeof KeptRecord>;

const Visit = z.object({ start: z.string(), end: z.string(), title: z.string() });
/** An imported appointment that is still ahead, and what it overlaps. */
export const Overlap = Visit.extend({
  id: Id,
  practitionerName: z.string(),
  others: z.array(Visit),
});
export type Overlap = z.output<typeof Overlap>;
