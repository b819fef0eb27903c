import * as z from 'zod';
import { IMPORT_KINDS, IMPORT_LIMITS, KIND_ACCESS, type RecordKind } from '../import-kinds.ts';
import { LIMITS } from '../limits.ts';
import { ClientDetails } from './clients.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  QueryNumber,
  text,
} from './fields.ts';

/** The columns that become tags, contacts, relatives and consents. */
const LINK_FIELD_NAMES = {
  tags: 'Tags',
  doctor: 'Doctor',
  doctorPractice: 'Doctor’s practice',
  insurer: 'Insurer',
  billedTo: 'Billed to',
  billedToKind: 'Billed to kind',
  billedToId: 'Billed to Kinehub id',
  guardian1Name: 'Guardian',
  guardian1Relationship: 'Guardian relationship',
  guardian1Email: 'Guardian e-mail',
  guardian1Phone: 'Guardian phone',
  guardian1Address: 'Guardian address',
  guardian1Receives: 'Guardian receives',
  guardian1Id: 'Guardian Kinehub id',
  guardian2Name: 'Second guardian',
  guardian2Relationship: 'Second guardian relationship',
  guardian2Email: 'Second guardian e-mail',
  guardian2Phone: 'Second guardian phone',
  guardian2Address: 'Second guardian address',
  guardian2Receives: 'Second guardian receives',
  guardian2Id: 'Second guardian Kinehub id',
  treatmentConsent: 'Treatment consent',
  treatmentConsentDate: 'Treatment consent date',
  remindersConsent: 'Reminders consent',
  remindersConsentDate: 'Reminders consent date',
  marketingConsent: 'Marketing consent',
  marketingConsentDate: 'Marketing consent date',
} as const;
export type LinkField = keyof typeof LINK_FIELD_NAMES;

/** Where a column of a client file can go. The export's headers are these names. */
export const CLIENT_FIELD_NAMES = {
  fullName: 'Full name',
  title: 'Title',
  firstName: 'First name',
  lastName: 'Last name',
  preferredName: 'Preferred name',
  pronouns: 'Pronouns',
  sex: 'Sex',
  dateOfBirth: 'Date of birth',
  dateOfDeath: 'Date of death',
  deceased: 'Deceased',
  email: 'E-mail',
  phone: 'Phone',
  otherPhone: 'Other phone',
  addressLine1: 'Address line 1',
  addressLine2: 'Address line 2',
  city: 'City',
  region: 'Region',
  postcode: 'Postcode',
  country: 'Country',
  occupation: 'Occupation',
  emergencyContact: 'Emergency contact',
  referralSource: 'Referral source',
  policyNumber: 'Policy number',
  medicalAlerts: 'Medical alerts',
  note: 'Note',
  archived: 'Archived',
  ...LINK_FIELD_NAMES,
  oldSystemId: 'Old system id',
  kinehubId: 'Kinehub id',
} as const satisfies Record<keyof ClientDetails, string> & Record<string, string>;
export type BuiltInField = keyof typeof CLIENT_FIELD_NAMES;
export const CLIENT_FIELDS = Object.keys(CLIENT_FIELD_NAMES) as BuiltInField[];

/** `own:` and the id of one of the clinic's own fields. */
export type OwnColumn = `own:${string}`;
const ClientField = z.union(
  [z.enum(CLIENT_FIELDS), z.templateLiteral(['own:', z.string()])],
  'Not a field that a column can go to',
);
export type ClientField = z.output<typeof ClientField>;

export const DATE_ORDERS = ['DMY', 'MDY', 'YMD'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** By their labels in the WHATWG Encoding Standard. */
export const ENCODING_NAMES = {
  'utf-8': 'Unicode (UTF-8)',
  'utf-16le': 'Unicode (UTF-16)',
  'utf-16be': 'Unicode (UTF-16, big-endian)',
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European (Windows)',
  'iso-8859-2': 'Central European (ISO)',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
} as const;
export type Encoding = keyof typeof ENCODING_NAMES;

/** A form carries only text, so the mapping arrives as JSON. */
function fromJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** An object from the names in a file to what each stands for. */
function byName<Value>(
  value: z.ZodType<Value>,
  example: string,
): z.ZodOptional<z.ZodType<Record<string, Value>, string>> {
  const record = z.record(text(300), value, `Use JSON such as ${example}`);
  return z
    .preprocess<unknown, z.ZodType<Record<string, Value>>, string>(fromJson, record)
    .optional();
}

/** Corrections to how a file is read. Whatever is left out is worked out from the file. */
export const ReadOptions = z.object({
  mapping: byName(ClientField.nullable(), '{"Surname": "lastName", "Fax": null}'),
  dateOrder: z.string().toUpperCase().pipe(z.enum(DATE_ORDERS)).optional(),
  encoding: z
    .string()
    .toLowerCase()
    .pipe(z.enum(Object.keys(ENCODING_NAMES) as Encoding[]))
    .optional(),
  sheet: text(100).optional(),
  /** The row of column names, or 0 for a file that has none. */
  headerRow: QueryNumber.int().min(0).max(LIMITS.importRows).optional(),
});
export type ReadOptions = z.output<typeof ReadOptions>;

const DECIMAL_MARKS = ['.', ','] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** For every kind but clients. Each takes those that concern it. */
export const RecordOptions = ReadOptions.extend({
  mapping: byName(text(100).nullable(), '{"Therapist": "practitioner", "Fax": null}'),
  decimalMark: z.enum(DECIMAL_MARKS).optional(),
  /** For rows that name no practitioner, or one who is not matched. */
  practitionerId: Id.optional(),
  practitioners: byName(Id, '{"Dr Reyes": "the practitioner’s id"}'),
  /** Null adds a service of that name. */
  services: byName(Id.nullable(), '{"Follow up": "the service’s id"}'),
  /** The last day of a series that has no end. */
  until: CalendarDate.optional(),
  /** Whether future appointments get reminders. By default they do. */
  reminders: QueryBoolean.optional(),
  /** Leaves out the events that a calendar shows as free time, such as birthdays. */
  onlyBusy: QueryBoolean.optional(),
});
export type RecordOptions = z.output<typeof RecordOptions>;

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
