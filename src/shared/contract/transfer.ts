import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { ClientDetails } from './clients.ts';
import { endpoint } from './endpoint.ts';
import { ById, Id, ListQuery, Nothing, pageOf, QueryBoolean, QueryNumber, text } from './fields.ts';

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

const ClientMapping = z.record(
  text(300),
  ClientField.nullable(),
  'Use JSON that sends columns to fields, such as {"Surname": "lastName", "Fax": null}',
);

/** Corrections to how a file is read. Whatever is left out is worked out from the file. */
export const ReadOptions = z.object({
  mapping: z.preprocess<unknown, typeof ClientMapping, string>(fromJson, ClientMapping).optional(),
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
  fileName: z.string(),
  status: z.enum(IMPORT_STATUSES),
  /** Why a FAILED import stopped. */
  failure: z.string().nullable(),
  importedBy: z.string(),
  createdAt: z.string(),
  /** What undoing did: clients removed, put back as they were, and kept as they are. */
  removed: z.int(),
  restored: z.int(),
  kept: z.int(),
});
export type Import = z.output<typeof Import>;

export const ClientsPreview = z.object({
  format: z.enum(['text', 'workbook', 'vcard']),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  headerRow: z.int(),
  columns: z.array(
    z.object({
      name: z.string(),
      field: ClientField.nullable(),
      /** None for a column that is empty. */
      examples: z.array(z.string()),
      /** Left out unless asked for: identity numbers, ethnicity and the like. */
      sensitive: z.boolean(),
    }),
  ),
  /** A date that can be read in two ways, where the file does not settle which. */
  ambiguousDate: z.object({ column: z.string(), example: z.string() }).nullable(),
  /** What has to be corrected or answered before the file can be imported. */
  obstacle: z.object({ code: z.string(), message: z.string() }).nullable(),
  /** The first clients, as they were read. Empty while there is an obstacle. */
  sample: z.array(ClientDetails.extend({ row: z.int(), deceased: z.boolean().optional() })),
  outcome: ImportOutcome.nullable(),
});
export type ClientsPreview = z.output<typeof ClientsPreview>;

export const KeptClient = z.object({
  id: Id,
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  reason: z.enum(['EDITED', 'USED']),
});
export type KeptClient = z.output<typeof KeptClient>;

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
  input: ReadOptions.extend({
    dryRun: QueryBoolean.default(false),
    background: QueryBoolean.default(false),
  }),
  output: ImportOutcome.extend({ id: Id.nullable(), status: Import.shape.status.nullable() }),
  changes: ['imports', 'clients', 'contacts'],
  upload,
});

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
  summary: 'Take an import back, except for clients that were edited or used since',
  permission: 'clients.import',
  input: ById,
  output: Import,
  changes: ['imports', 'clients', 'contacts'],
});

export const listKeptClients = endpoint({
  method: 'GET',
  path: 'imports/:id/kept',
  summary: 'List the clients that undoing an import left as they were',
  permission: 'clients.import',
  input: PageOfImport,
  output: pageOf(KeptClient),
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
