import * as z from 'zod';
import { IMPORT_KINDS, IMPORT_LIMITS, KIND_ACCESS, type RecordKind } from '../import-kinds.ts';
import { LIMITS } from '../limits.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { ById, Id, ListQuery, Nothing, pageOf, QueryBoolean } from './fields.ts';
import { ReadOptions, RecordOptions } from './import-options.ts';
import {
  ClientsPreview,
  Import,
  ImportOutcome,
  KeptRecord,
  Overlap,
  RecordsPreview,
  RowProblem,
} from './import-results.ts';

const HOW = { dryRun: QueryBoolean.default(false), background: QueryBoolean.default(false) };
const ImportResult = ImportOutcome.extend({
  id: Id.nullable(),
  status: Import.shape.status.nullable(),
});
export type ImportResult = z.output<typeof ImportResult>;

const upload = { maxBytes: LIMITS.importBytes };
const PageOfImport = ListQuery.omit({ search: true }).extend({ id: Id });

export const previewClients = endpoint({
  method: 'POST',
  path: 'imports/clients/preview',
  summary: 'Show how a file of clients would be read, and store nothing',
  permission: 'clients.import',
  input: ReadOptions,
  output: ClientsPreview,
  upload,
});

export const importClients = endpoint({
  method: 'POST',
  path: 'imports/clients',
  summary: 'Import clients from CSV, TSV, Excel or vCard; a dry run has no id',
  permission: 'clients.import',
  input: ReadOptions.extend(HOW),
  output: ImportResult,
  changes: KIND_ACCESS.clients.changes,
  upload,
});

const RecordImport = RecordOptions.extend(HOW);

interface RecordEndpoints {
  preview: Endpoint<typeof RecordOptions, typeof RecordsPreview>;
  start: Endpoint<typeof RecordImport, typeof ImportResult>;
}

function recordEndpoints(kind: RecordKind, what: string): RecordEndpoints {
  const { permission, changes } = KIND_ACCESS[kind];
  const maxBytes = kind === 'attachments' ? IMPORT_LIMITS.archiveBytes : LIMITS.importBytes;
  const common = { method: 'POST', permission, upload: { maxBytes } } as const;
  return {
    preview: {
      ...common,
      path: `imports/${kind}/preview`,
      summary: `Show how a file of ${kind} would be read, and store nothing`,
      input: RecordOptions,
      output: RecordsPreview,
    },
    start: {
      ...common,
      path: `imports/${kind}`,
      summary: `Import ${what}; a dry run has no id`,
      input: RecordImport,
      output: ImportResult,
      changes,
    },
  };
}

export const RECORD_IMPORTS: Record<RecordKind, RecordEndpoints> = {
  services: recordEndpoints('services', 'services from CSV or Excel'),
  cases: recordEndpoints('cases', 'cases from CSV or Excel'),
  appointments: recordEndpoints('appointments', 'appointments from CSV, Excel or iCalendar'),
  notes: recordEndpoints('notes', 'past treatment notes from CSV or Excel'),
  balances: recordEndpoints('balances', 'opening balances from CSV or Excel'),
  vouchers: recordEndpoints('vouchers', 'what is left on gifts and packs from CSV or Excel'),
  attachments: recordEndpoints('attachments', 'a zip of files, named by the old client ids'),
};

export const listImports = endpoint({
  method: 'GET',
  path: 'imports',
  summary: 'List imports, newest first; a search looks at the file’s name',
  permission: 'clients.import',
  input: ListQuery,
  output: pageOf(Import),
  reads: ['imports'],
});

export const getImport = endpoint({
  method: 'GET',
  path: 'imports/:id',
  summary: 'Show an import’s progress or result',
  permission: 'clients.import',
  input: ById,
  output: Import,
  reads: ['imports'],
});

export const listImportProblems = endpoint({
  method: 'GET',
  path: 'imports/:id/problems',
  summary: 'List an import’s problems by row',
  permission: 'clients.import',
  input: PageOfImport,
  output: pageOf(RowProblem),
  reads: ['imports'],
});

export const downloadImportProblems = endpoint({
  method: 'GET',
  path: 'imports/:id/problems.csv',
  summary: 'Download all of an import’s problems',
  permission: 'clients.import',
  input: ById,
  output: Nothing,
  download: 'text/csv',
});

export const undoImport = endpoint({
  method: 'POST',
  path: 'imports/:id/undo',
  summary: 'Take an import back, except for what was edited or used since',
  permission: 'clients.import',
  input: ById,
  output: Import,
  changes: [...new Set(IMPORT_KINDS.flatMap((kind) => KIND_ACCESS[kind].changes))],
});

export const listOverlaps = endpoint({
  method: 'GET',
  path: 'imports/:id/overlaps',
  summary: 'List an import’s future appointments that still overlap another',
  permission: 'clients.import',
  input: PageOfImport,
  output: pageOf(Overlap),
  reads: ['imports', 'diary'],
});

export const listKept = endpoint({
  method: 'GET',
  path: 'imports/:id/kept',
  summary: 'List what undoing an import left as it was',
  permission: 'clients.import',
  input: PageOfImport,
  output: pageOf(KeptRecord),
  reads: ['imports', 'clients'],
});

export const exportClients = endpoint({
  method: 'GET',
  path: 'exports/clients.csv',
  summary: 'Download every client, archived ones too, which is audited',
  permission: 'clients.export',
  input: Nothing,
  output: Nothing,
  download: 'text/csv',
});

export const exportClientsToExcel = endpoint({
  ...exportClients,
  path: 'exports/clients.xlsx',
  summary: 'Download every client as an Excel workbook, which is audited',
  download: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
});
