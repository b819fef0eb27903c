import type { Letter } from '../../../shared/contract/letters.ts';
import { formatFor } from '../../../shared/format.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { PdfDocument } from '../../platform/pdf/render-pdf.ts';
import { readLetterhead } from '../clinic/index.ts';
import { fillLetter } from './fill-letter.ts';
import { letterContent } from './letter-content.ts';
import { LONG_DATE, mergeValues } from './merge-values.ts';

export async function letterPdf(
  ctx: ClinicContext,
  letter: Letter,
): Promise<{ name: string; pdf: PdfDocument }> {
  const { finalisedAt } = letter;
  const texts = finalisedAt ? letter : fillLetter(letter, await mergeValues(ctx, letter));
  const letterhead = await readLetterhead(ctx);
  const date = dateInZone(finalisedAt ?? ctx.now, ctx.clinic.timeZone);
  return {
    name: `letter-${date}`,
    pdf: {
      title: 'Letter',
      letterhead,
      content: letterContent(texts, formatFor(ctx.clinic).date(date, LONG_DATE)),
      footer: `${letterhead.name} · Confidential`,
      watermark: finalisedAt ? undefined : 'DRAFT',
      createdAt: finalisedAt ?? undefined,
    },
  };
}
