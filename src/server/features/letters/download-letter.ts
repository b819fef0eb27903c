import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { pdfDownload } from '../../platform/pdf/render-pdf.ts';
import { letterPdf } from './letter-pdf.ts';
import { findLetter } from './select-letters.ts';

export async function downloadLetter(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { name, pdf } = await scope.transaction(async (ctx) => {
    const letter = await findLetter(ctx, id);
    await ctx.audit('letter.downloaded', id, { clientId: letter.clientId });
    return letterPdf(ctx, letter);
  });
  return pdfDownload(scope.storage, name, pdf);
}
