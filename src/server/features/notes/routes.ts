import * as contract from '../../../shared/contract/notes.ts';
import * as templates from '../../../shared/contract/note-templates.ts';
import type { Feature } from '../../platform/feature.ts';
import { longRoute, route } from '../../platform/http/route.ts';
import { amendNote } from './amend-note.ts';
import { createNote } from './create-note.ts';
import { deleteNote } from './delete-note.ts';
import { listNotes } from './list-notes.ts';
import { downloadNote } from './pdf/download-note.ts';
import { readDraftKey } from './read-draft-key.ts';
import { readNote } from './read-note.ts';
import { signNote } from './sign-note.ts';
import { startNote } from './start-note.ts';
import { takeOverNote } from './take-over-note.ts';
import { createNoteTemplate } from './templates/create-template.ts';
import { listNoteTemplates } from './templates/list-templates.ts';
import { updateNoteTemplate } from './templates/update-template.ts';
import { updateNote } from './update-note.ts';

export const notes: Feature = {
  routes: [
    route(contract.listNotes, listNotes),
    route(contract.createNote, createNote),
    route(contract.startNote, startNote),
    route(contract.readNote, readNote),
    route(contract.updateNote, updateNote),
    route(contract.deleteNote, deleteNote),
    route(contract.takeOverNote, takeOverNote),
    route(contract.signNote, signNote),
    route(contract.amendNote, amendNote),
    longRoute(contract.downloadNote, downloadNote),
    route(contract.readDraftKey, readDraftKey),
    route(templates.listNoteTemplates, listNoteTemplates),
    route(templates.createNoteTemplate, createNoteTemplate),
    route(templates.updateNoteTemplate, updateNoteTemplate),
  ],
};
