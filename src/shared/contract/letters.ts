// The merge fields are listed in ../merge-fields.ts.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Email,
  Id,
  Nothing,
  pageOf,
  QueryBoolean,
  requiredText,
  text,
  Version,
} from './fields.ts';

export const LETTER_LENGTHS = { addressee: 1000, subject: 500, body: 50_000 };
export type LetterTexts = Record<keyof typeof LETTER_LENGTHS, string>;

const TemplateDetails = z.object({
  name: requiredText(100),
  subject: requiredText(LETTER_LENGTHS.subject),
  body: requiredText(LETTER_LENGTHS.body),
});
export type TemplateDetails = z.output<typeof TemplateDetails>;

export const LetterTemplate = z.object({
  id: Id,
  name: z.string(),
  subject: z.string(),
  body: z.string(),
  /** It comes with Kinehub, and can be copied but not changed. */
  builtIn: z.boolean(),
  archived: z.boolean(),
  version: Version,
});
export type LetterTemplate = z.output<typeof LetterTemplate>;

export const listLetterTemplates = endpoint({
  method: 'GET',
  path: 'letter-templates',
  summary: 'The clinic’s own letter templates by name, then the built-in ones',
  permission: 'clinical.read',
  input: z.object({ archived: QueryBoolean.default(false) }),
  output: pageOf(LetterTemplate),
  reads: ['letters'],
});

export const createLetterTemplate = endpoint({
  method: 'POST',
  path: 'letter-templates',
  summary: 'Add a letter template; an unknown merge field is refused by name',
  permission: 'clinical.write',
  input: TemplateDetails,
  output: LetterTemplate,
  changes: ['letters'],
});

export const updateLetterTemplate = endpoint({
  method: 'PATCH',
  path: 'letter-templates/:id',
  summary: 'Change, archive or restore one of the clinic’s own letter templates',
  permission: 'clinical.write',
  input: TemplateDetails.partial().extend({
    id: Id,
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: LetterTemplate,
  changes: ['letters'],
});

const LetterText = z.object({
  /** The name and address at the top. By default, the recipient's. */
  addressee: text(LETTER_LENGTHS.addressee).optional(),
  subject: text(LETTER_LENGTHS.subject).optional(),
  body: text(LETTER_LENGTHS.body).optional(),
});

export const Letter = z.object({
  id: Id,
  clientId: Id,
  caseId: Id.nullable(),
  recipientId: Id.nullable(),
  authorId: Id,
  authorName: z.string(),
  status: z.enum(['DRAFT', 'FINAL']),
  addressee: z.string(),
  subject: z.string(),
  body: z.string(),
  updatedAt: z.string(),
  finalisedAt: z.string().nullable(),
  /** When it was last handed to the mail. The mail log says what became of that. */
  mailedAt: z.string().nullable(),
  version: Version,
});
export type Letter = z.output<typeof Letter>;

export const listLetters = endpoint({
  method: 'GET',
  path: 'clients/:id/letters',
  summary: 'All of a client’s letters, newest first; opening them is audited',
  permission: 'clinical.read',
  input: z.object({ id: Id, caseId: Id.optional() }),
  output: pageOf(Letter),
  reads: ['letters'],
});

export const startLetter = endpoint({
  method: 'POST',
  path: 'clients/:id/letters',
  summary: 'Start a draft from a template or from text, with its merge fields filled in',
  permission: 'clinical.write',
  input: LetterText.extend({
    id: Id,
    templateId: clearable(Id),
    caseId: clearable(Id),
    /** A contact. */
    recipientId: clearable(Id),
  }),
  output: Letter,
  changes: ['letters'],
});

export const readMergeValues = endpoint({
  method: 'GET',
  path: 'letters/:id/fields',
  summary: 'What each merge field stands for in a letter, as the record is now',
  permission: 'clinical.read',
  input: ById,
  output: z.object({ values: z.record(z.string(), z.string()) }),
  reads: ['clients', 'cases', 'outcomes', 'diary', 'contacts'],
});

export const editLetter = endpoint({
  method: 'PATCH',
  path: 'letters/:id',
  summary: 'Save the text of one’s own draft',
  permission: 'clinical.write',
  input: LetterText.extend({ id: Id, version: Version.optional() }),
  output: Letter,
  changes: ['letters'],
});

export const finaliseLetter = endpoint({
  method: 'POST',
  path: 'letters/:id/finalise',
  summary: 'Date one’s own draft and fix it for good; a merge field that cannot be filled is named',
  permission: 'clinical.write',
  input: z.object({ id: Id, version: Version.optional() }),
  output: Letter,
  changes: ['letters'],
});

export const discardLetter = endpoint({
  method: 'DELETE',
  path: 'letters/:id',
  summary: 'Delete one’s own draft',
  permission: 'clinical.write',
  input: ById,
  output: Nothing,
  changes: ['letters'],
});

export const downloadLetter = endpoint({
  method: 'GET',
  path: 'letters/:id/pdf',
  summary: 'A letter on the clinic’s letterhead; a draft is marked as one',
  permission: 'clinical.read',
  input: ById,
  output: Nothing,
  download: 'application/pdf',
});

export const LETTER_MAILS_PER_HOUR = 200;

export const mailLetter = endpoint({
  method: 'POST',
  path: 'letters/:id/mail',
  summary: 'Mail a final letter as a PDF, to its contact unless an address is given',
  permission: 'clinical.write',
  input: z.object({ id: Id, email: clearable(Email), message: clearable(text(2000)) }),
  output: z.object({ email: z.string() }),
  message: 'The mail is on its way',
  changes: ['letters'],
});
