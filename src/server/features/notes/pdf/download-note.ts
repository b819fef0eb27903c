import { formatFor } from '../../../../shared/format.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { pdfDownload } from '../../../platform/pdf/render-pdf.ts';
import { findNote } from '../select-notes.ts';
import { clientPaper } from './client-paper.ts';
import { noteContent } from './note-content.ts';

export async function downloadNote(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { note, paper } = await scope.transaction(async (ctx) => {
    const note = await findNote(ctx, id);
    await ctx.audit('client.note-downloaded', note.clientId, { noteId: id });
    return { note, paper: await clientPaper(ctx, note.clientId) };
  });
  return pdfDownload(scope.storage, `note-${note.date}`, {
    ...paper,
    title: 'Treatment note',
    watermark: note.signedAt ? undefined : 'DRAFT',
    content: [paper.content, noteContent(note, formatFor(scope.clinic))],
  });
}
