export { amendNote } from './amend-note.ts';
export { createNote } from './create-note.ts';
export { clientPaper } from './pdf/client-paper.ts';
export { noteContent } from './pdf/note-content.ts';
export { notes } from './routes.ts';
export { allNotesOf } from './select-notes.ts';
export { signNote } from './sign-note.ts';
export { createNoteTemplate } from './templates/create-template.ts';
export { STARTERS as STARTER_NOTE_TEMPLATES } from './templates/starters.ts';
