// What the one importer asks of each kind of import.
import type { FilePreview, RowProblem } from '../../../shared/contract/import-results.ts';
import type { ErrorBody } from '../../../shared/errors.ts';
import type { Standing } from '../../../shared/permissions.ts';
import type { ClinicContext, ClinicSettings } from '../../platform/context.ts';
import type { Upload } from '../../platform/http/upload.ts';
import type { Platform } from '../../platform/platform.ts';
import type { Storage } from '../../platform/storage.ts';
import type { InClinic } from './batches.ts';

/** As much of a request's `Scope` as an import needs, so that the demo can make one too. */
export interface ImportScope extends Platform {
  actor: Pick<Standing, 'role'> & { membershipId: string };
  clinic: ClinicSettings;
  transaction: InClinic;
  upload: () => Pick<Upload, 'key' | 'fileName' | 'bytes' | 'keep'>;
}

/** A preview before the rows have been tried. */
export type Summary<Preview extends FilePreview = FilePreview> = Omit<
  Preview,
  'obstacle' | 'outcome'
> & {
  rows: number;
  columnsLeftOut: string[];
  /** The preview shows it beside the columns; an import is refused with it. */
  obstacle: ErrorBody | null;
};

/** What a batch of rows comes to. A dry run counts it, and an import saves it. */
export interface BatchPlan {
  created: number;
  updated: number;
  skipped: number;
  unchanged: number;
  problems: RowProblem[];
  /** In the transaction that planned it. It may add to `problems`. */
  save: (importId: string) => Promise<void>;
}

export interface Batch {
  /** How many rows come before it. */
  from: number;
  plan: (ctx: ClinicContext) => Promise<BatchPlan>;
}

export interface OpenFile<Preview extends FilePreview = FilePreview> {
  summary: Summary<Preview>;
  /** The rows after the first `start`. It can be gone through once. */
  batches: (start: number, purpose: 'count' | 'save') => AsyncIterable<Batch>;
}

export interface Source<Settings> {
  storage: Storage;
  transaction: InClinic;
  key: string;
  settings: Settings;
}

export interface UndoneBatch {
  removed: number;
  restored: number;
  /** The position to go on from, or undefined after the last batch. */
  next: number | undefined;
}

export interface Importer<Options, Settings, Preview extends FilePreview> {
  /** All that the reading depends on, so that an import resumed tomorrow reads the same rows. */
  settle(scope: ImportScope, options: Options): Promise<Settings>;
  /** The file stays open for as long as `work` lasts. */
  open<Result>(
    source: Source<Settings>,
    work: (file: OpenFile<Preview>) => Promise<Result>,
  ): Promise<Result>;
  /** Takes back the last batch of what stands before a position. */
  undoBatch(ctx: ClinicContext, importId: string, before: number): Promise<UndoneBatch>;
  /** Clears up what the import added on the side, and resolves to how many records were kept. */
  endUndo(ctx: ClinicContext, importId: string): Promise<number>;
}
