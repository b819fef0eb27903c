import * as z from 'zod';
import { Dosage } from '../dosage.ts';
import { endpoint } from './endpoint.ts';
import { Exercise } from './exercises.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  QueryNumber,
  queryList,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';

export const PROGRAMME_LIMITS = {
  exercises: 60,
  titleLength: 200,
  descriptionLength: 4000,
  cueLength: 1000,
} as const;

export const USUAL_TITLE = 'Home exercises';

export const PROGRAMME_STATUSES = ['DRAFT', 'ACTIVE', 'COMPLETED', 'ARCHIVED'] as const;
export type ProgrammeStatus = (typeof PROGRAMME_STATUSES)[number];

/** One exercise of a programme, with its dosage. */
export const Prescription = Dosage.extend({
  exerciseId: Id,
  /** The practitioner's own words for this client. */
  cue: text(PROGRAMME_LIMITS.cueLength).optional(),
});
export type Prescription = z.output<typeof Prescription>;

/** What the client sees, and so what a version holds. */
const Content = z.object({
  title: z.string(),
  description: z.string().nullable(),
  startsOn: z.string().nullable(),
  endsOn: z.string().nullable(),
  exercises: z.array(Prescription),
});
export type Content = z.output<typeof Content>;

/** How the team files a programme. A change applies at once, and makes no version. */
const Filing = z.object({ categoryId: Id.nullable(), caseId: Id.nullable() });
export type Filing = z.output<typeof Filing>;

const Details = z.object({
  title: requiredText(PROGRAMME_LIMITS.titleLength),
  description: clearable(text(PROGRAMME_LIMITS.descriptionLength)),
  startsOn: clearable(CalendarDate),
  endsOn: clearable(CalendarDate),
  exercises: z.array(Prescription).max(PROGRAMME_LIMITS.exercises).optional(),
  categoryId: clearable(Id),
  caseId: clearable(Id),
});

export const ProgrammeSummary = z.object({
  id: Id,
  /** Null for a template. */
  clientId: Id.nullable(),
  clientName: z.string().nullable(),
  status: z.enum(PROGRAMME_STATUSES),
  ...Content.shape,
  ...Filing.shape,
  categoryName: z.string().nullable(),
  requestId: Id.nullable(),
  authorName: z.string().nullable(),
  modelWritten: z.boolean(),
  /** Of the latest published version, whose content this is; 0 for a draft. */
  publishedNumber: z.int(),
  hasUnpublishedChanges: z.boolean(),
  updatedAt: z.string(),
  version: Version,
});
export type ProgrammeSummary = z.output<typeof ProgrammeSummary>;

export const Programme = ProgrammeSummary.extend({
  caseComplaint: z.string().nullable(),
  /** Changes to a published programme that the client does not see yet. */
  unpublished: Content.nullable(),
  /** The exercises that `exercises` and `unpublished` name. */
  library: z.array(Exercise),
});
export type Programme = z.output<typeof Programme>;

export const PublishedVersion = z.object({
  number: z.int(),
  publishedAt: z.string(),
  publishedByName: z.string().nullable(),
  /** What differs from the version before, in words. */
  changes: z.array(z.string()),
});
export type PublishedVersion = z.output<typeof PublishedVersion>;

const ByVersion = ById.extend({ version: Version.optional() });
/** With `number`, the content is that of an earlier published version. */
const ByNumber = ById.extend({ number: QueryNumber.int().min(1).max(1_000_000).optional() });
/** The names of the exercises that could not be carried over. */
const LeftOut = z.array(z.string());

export const listProgrammes = endpoint({
  method: 'GET',
  path: 'programmes',
  summary: 'List clients’ programmes, the latest changed first; or templates, by title',
  permission: 'programmes.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    templates: QueryBoolean.default(false),
    status: queryList(z.enum(PROGRAMME_STATUSES)).optional(),
    clientId: Id.optional(),
    categoryId: Id.optional(),
    authorId: Id.optional(),
  }),
  output: pageOf(ProgrammeSummary),
  reads: ['programmes', 'clients'],
});

export const openProgramme = endpoint({
  method: 'GET',
  path: 'programmes/:id',
  summary: 'One programme or template, with its exercises',
  permission: 'programmes.read',
  input: ByNumber,
  output: Programme,
  reads: ['programmes', 'library', 'clients', 'cases'],
});

export const createProgramme = endpoint({
  method: 'POST',
  path: 'programmes',
  summary: 'Start a draft programme; without a client, a template',
  permission: 'programmes.write',
  input: Details.extend({ clientId: clearable(Id) }),
  output: Programme,
  changes: ['programmes'],
});

export const updateProgramme = endpoint({
  method: 'PATCH',
  path: 'programmes/:id',
  summary: 'Change a programme; an active one gets a new version at once',
  permission: 'programmes.write',
  input: Details.partial().extend(ByVersion.shape),
  output: Programme,
  changes: ['programmes'],
});

export const saveDraft = endpoint({
  method: 'PATCH',
  path: 'programmes/:id/draft',
  summary: 'Save changes, finished or not, that the client does not see until they are published',
  permission: 'programmes.write',
  input: Details.extend({ title: text(PROGRAMME_LIMITS.titleLength) })
    .partial()
    .extend(ByVersion.shape),
  output: z.object({ id: Id, version: Version }),
  changes: ['programmes'],
});

export const discardChanges = endpoint({
  method: 'DELETE',
  path: 'programmes/:id/draft',
  summary: 'Discard the unpublished changes to a published programme',
  permission: 'programmes.write',
  input: ById,
  output: Programme,
  changes: ['programmes'],
});

export const activateProgramme = endpoint({
  method: 'POST',
  path: 'programmes/:id/activate',
  summary: 'Publish the draft as the next version, and fulfil the request that it answers',
  permission: 'programmes.write',
  input: ByVersion,
  output: Programme,
  changes: ['programmes'],
});

export const setProgrammeStatus = endpoint({
  method: 'POST',
  path: 'programmes/:id/status',
  summary: 'Complete or archive a published programme, or make it active again',
  permission: 'programmes.write',
  input: ById.extend({ status: z.enum(PROGRAMME_STATUSES).exclude(['DRAFT']) }),
  output: Programme,
  changes: ['programmes'],
});

export const deleteProgramme = endpoint({
  method: 'DELETE',
  path: 'programmes/:id',
  summary: 'Delete a draft that was never published',
  permission: 'programmes.write',
  input: ById,
  output: Nothing,
  changes: ['programmes'],
});

export const listVersions = endpoint({
  method: 'GET',
  path: 'programmes/:id/versions',
  summary: 'A programme’s published versions, the latest first, and what changed in each',
  permission: 'programmes.read',
  input: ById,
  output: pageOf(PublishedVersion),
  reads: ['programmes', 'library'],
});

export const readCopy = endpoint({
  method: 'GET',
  path: 'programmes/:id/copy',
  summary: 'What of a template or programme may be carried into one for this client, or a template',
  permission: 'programmes.write',
  input: ById.extend({ clientId: Id.optional() }),
  output: Programme.pick({
    title: true,
    description: true,
    categoryId: true,
    exercises: true,
    library: true,
  }).extend({ leftOut: LeftOut }),
});

export const saveAsTemplate = endpoint({
  method: 'POST',
  path: 'programmes/:id/template',
  summary: 'Make a template of a programme’s public exercises',
  permission: 'programmes.write',
  input: Details.pick({ title: true, categoryId: true }).extend({
    id: Id,
    /** Also carry over the cues and the message, which were written for one client. */
    keepCues: z.boolean().default(false),
  }),
  output: Programme.extend({ leftOut: LeftOut }),
  changes: ['programmes'],
});

export const printProgramme = endpoint({
  method: 'GET',
  path: 'programmes/:id/pdf',
  summary: 'A programme to print, with pictures and a week to tick off',
  permission: 'programmes.read',
  input: ByNumber,
  output: Nothing,
  download: 'application/pdf',
});
