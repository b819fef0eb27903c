import { formatFor } from '../../../shared/format.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { pdfDownload } from '../../platform/pdf/render-pdf.ts';
import { readLetterhead } from '../clinic/index.ts';
import { fillLetter } from './fill-letter.ts';
import { letterContent } from './letter-content.ts';
import { LONG_DATE, mergeValues } from './merge-values.ts';
import { findLetter } from './select-letters.ts';

export async function downloadLetter(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { texts, letterhead, finalisedAt } = await scope.transaction(async (ctx) => {
    const letter = await findLetter(ctx, id);
    await ctx.audit('letter.downloaded', id, { clientId: letter.clientId });
    return {
      texts: letter.finalisedAt ? letter : fillLetter(letter, await mergeValues(ctx, letter)),
      letterhead: await readLetterhead(ctx),
      finalisedAt: letter.finalisedAt,
    };
  });
  const date = dateInZone(finalisedAt ?? scope.clock(), scope.clinic.timeZone);
  return pdfDownload(scope.storage, `letter-${date}`, {
    title: 'Letter',
    letterhead,
    content: letterContent(texts, formatFor(scope.clinic).date(date, LONG_DATE)),
    footer: `${letterhead.name} · Confidential`,
    watermark: finalisedAt ? undefined : 'DRAFT',
    createdAt: finalisedAt ?? undefined,
  });
}
