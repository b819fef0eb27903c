import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';
import { strokeOn } from './strokes.ts';

export const NOTE_LIMITS = { characters: 50_000, sections: 40, marks: 100, markLabel: 200 };

const NOTE_STATUSES = ['DRAFT', 'SIGNED'] as const;
export const BODY_VIEWS = ['FRONT', 'BACK'] as const;
export type BodyView = (typeof BODY_VIEWS)[number];
export const MARK_KINDS = ['PAIN', 'TINGLING', 'NUMBNESS', 'STIFFNESS', 'SWELLING'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];
export const BODY_CANVAS = { width: 400, height: 880 };

/** Not trimmed: a draft is saved in the middle of a sentence. */
function asTyped(maxLength: number): z.ZodString {
  return z
    .string()
    .max(maxLength)
    .refine(
      (value) => text(value.length).safeParse(value).success,
      'Contains a character that is not text',
    );
}

export const Mark = z.object({
  id: requiredText(40),
  view: z.enum(BODY_VIEWS),
  kind: z.enum(MARK_KINDS),
  /** One point marks a spot. */
  points: strokeOn(BODY_CANVAS),
  label: asTyped(NOTE_LIMITS.markLabel).default(''),
});
export type Mark = z.output<typeof Mark>;

export const TemplateSection = z.object({
  heading: requiredText(100),
  hint: text(300).default(''),
});
export type TemplateSection = z.output<typeof TemplateSection>;
const NoteSection = TemplateSection.extend({ text: asTyped(NOTE_LIMITS.characters).default('') });
export type NoteSection = z.output<typeof NoteSection>;

export function sectionList<Section extends z.ZodType<TemplateSection>>(
  section: Section,
): z.ZodArray<Section> {
  return z
    .array(section)
    .max(NOTE_LIMITS.sections)
    .refine(
      (sections) => new Set(sections.map(({ heading }) => heading)).size === sections.length,
      'Give each section a heading of its own',
    );
}

/** All that the author of a draft can change. */
export const NoteContent = z.object({
  title: requiredText(100),
  date: CalendarDate,
  appointmentId: Id.nullable(),
  caseId: Id.nullable(),
  sections: sectionList(NoteSection),
  /** The whole of a note without sections; in one with sections, what follows them. */
  text: asTyped(NOTE_LIMITS.characters),
  marks: z.array(Mark).max(NOTE_LIMITS.marks),
});
export type NoteContent = z.output<typeof NoteContent>;

export const Note = NoteContent.extend({
  id: Id,
  clientId: Id,
  status: z.enum(NOTE_STATUSES),
  authorId: Id,
  /** Of a signed note, the name that its author had then. */
  authorName: z.string(),
  /** Its author has left, so a colleague may take this draft over. */
  isAbandoned: z.boolean(),
  /** Of a note that was taken over. */
  begunByName: z.string().nullable(),
  appointmentStart: z.string().nullable(),
  serviceName: z.string().nullable(),
  caseComplaint: z.string().nullable(),
  signedAt: z.string().nullable(),
  /** It came from the old system, and `signedAt` is when. */
  isImported: z.boolean(),
  amendments: z.array(
    z.object({
      id: Id,
      authorId: Id,
      authorName: z.string(),
      text: z.string(),
      createdAt: z.string(),
    }),
  ),
  version: Version,
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type Note = z.output<typeof Note>;

export const listNotes = endpoint({
  method: 'GET',
  path: 'clients/:id/notes',
  summary: 'A client’s treatment notes, newest first; `search` looks in what was written',
  permission: 'clinical.read',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    id: Id,
    status: z.enum(NOTE_STATUSES).optional(),
    appointmentId: Id.optional(),
    caseId: Id.optional(),
  }),
  output: pageOf(Note),
  reads: ['notes'],
});

export const createNote = endpoint({
  method: 'POST',
  path: 'clients/:id/notes',
  summary: 'Add a draft note. An appointment gives it its date and case, a template its sections',
  permission: 'clinical.write',
  input: NoteContent.partial().extend({ id: Id, templateId: Id.optional() }),
  output: Note,
  changes: ['notes'],
});

export const startNote = endpoint({
  method: 'POST',
  path: 'clients/:id/notes/start',
  summary:
    'The note to write in now: that of the appointment if it has one, or else an empty draft',
  permission: 'clinical.write',
  input: z.object({ id: Id, appointmentId: Id.optional() }),
  output: Note,
  changes: ['notes'],
});

export const readNote = endpoint({
  method: 'GET',
  path: 'notes/:id',
  summary: 'One note, with its amendments',
  permission: 'clinical.read',
  input: ById,
  output: Note,
  reads: ['notes'],
});

/** Sent every few seconds while someone types, so it names no `changes`. */
export const updateNote = endpoint({
  method: 'PATCH',
  path: 'notes/:id',
  summary: 'Change one’s own draft',
  permission: 'clinical.write',
  input: NoteContent.partial().extend({ id: Id, version: Version.optional() }),
  output: Note,
});

export const deleteNote = endpoint({
  method: 'DELETE',
  path: 'notes/:id',
  summary: 'Delete one’s own draft, and get what it held',
  permission: 'clinical.write',
  input: ById,
  output: Note,
  changes: ['notes'],
});

export const takeOverNote = endpoint({
  method: 'POST',
  path: 'notes/:id/take-over',
  summary: 'Become the author of a draft whose author has left; it still names who began it',
  permission: 'clinical.write',
  input: ById,
  output: Note,
  changes: ['notes'],
});

export const signNote = endpoint({
  method: 'POST',
  path: 'notes/:id/sign',
  summary: 'Sign one’s own draft, with `text` as a last change. It then never changes',
  permission: 'clinical.write',
  input: z.object({ id: Id, text: NoteContent.shape.text.optional(), version: Version.optional() }),
  output: Note,
  changes: ['notes'],
});

export const amendNote = endpoint({
  method: 'POST',
  path: 'notes/:id/amendments',
  summary: 'Add an amendment beneath a signed note',
  permission: 'clinical.write',
  input: z.object({ id: Id, text: requiredText(NOTE_LIMITS.characters) }),
  output: Note,
  changes: ['notes'],
});

export const downloadNote = endpoint({
  method: 'GET',
  path: 'notes/:id/pdf',
  summary: 'A note as a PDF, with its body chart and amendments',
  permission: 'clinical.read',
  input: ById,
  output: Nothing,
  download: 'application/pdf',
});

export const readDraftKey = endpoint({
  method: 'GET',
  path: 'note-draft-key',
  summary: 'The key with which one’s browser encrypts text that it has not been able to save yet',
  permission: 'clients.write',
  input: Nothing,
  output: z.object({ key: z.string().describe('256 bits, in base64url.') }),
});
