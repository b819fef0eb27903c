// For the importer, which has checked the rows and is audited as a whole.
import { sql } from 'kysely';
import type { NoteContent } from '../../../shared/contract/notes.ts';
import type { ClinicContext } from '../../platform/context.ts';

interface ImportedNote extends Omit<NoteContent, 'marks'> {
  id: string;
  clientId: string;
  importId: string;
  authorId: string;
  /** Its author as the old system had them, who need not be on the team. */
  signedName: string;
}

/** They are signed as they come in, so nobody can change what the old system held. */
export async function addImportedNotes(ctx: ClinicContext, notes: ImportedNote[]): Promise<void> {
  if (notes.length === 0) return;
  const now = ctx.now.toString();
  const rows = notes.map((note) => ({
    ...note,
    sections: JSON.stringify(note.sections),
    marks: '[]',
    signedAt: now,
    createdAt: now,
    updatedAt: now,
  }));
  await ctx.db.insertInto('notes').values(rows).execute();
}

export async function removeImportedNotes({ db }: ClinicContext, ids: string[]): Promise<void> {
  await sql`select remove_imported(${ids}::uuid[])`.execute(db);
}
