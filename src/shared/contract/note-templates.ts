import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { Id, ListQuery, pageOf, QueryBoolean, requiredText, Version } from './fields.ts';
import { sectionList, TemplateSection } from './notes.ts';

const NoteTemplateDetails = z.object({
  name: requiredText(100),
  sections: sectionList(TemplateSection).min(1, 'Add at least one section'),
});

export const NoteTemplate = NoteTemplateDetails.extend({
  id: Id,
  archived: z.boolean(),
  version: Version,
});
export type NoteTemplate = z.output<typeof NoteTemplate>;

export const listNoteTemplates = endpoint({
  method: 'GET',
  path: 'note-templates',
  summary: 'List note templates by name',
  permission: 'clinical.read',
  input: ListQuery.extend({ archived: QueryBoolean.default(false) }),
  output: pageOf(NoteTemplate),
  reads: ['notes'],
});

export const createNoteTemplate = endpoint({
  method: 'POST',
  path: 'note-templates',
  summary: 'Add a note template',
  permission: 'clinical.write',
  input: NoteTemplateDetails,
  output: NoteTemplate,
  changes: ['notes'],
});

export const updateNoteTemplate = endpoint({
  method: 'PATCH',
  path: 'note-templates/:id',
  summary: 'Change, archive or restore a note template; notes made from it stay as they are',
  permission: 'clinical.write',
  input: NoteTemplateDetails.partial().extend({
    id: Id,
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: NoteTemplate,
  changes: ['notes'],
});
