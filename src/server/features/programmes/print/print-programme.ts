import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/programmes.ts';
import { formatFor } from '../../../../shared/format.ts';
import { dotted } from '../../../../shared/words.ts';
import type { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { pdfPicture } from '../../../platform/pdf/pdf-picture.ts';
import { pdfDownload } from '../../../platform/pdf/render-pdf.ts';
import { readLetterhead } from '../../clinic/index.ts';
import { readExerciseStills } from '../../library/index.ts';
import { idsOf, viewerOf } from '../allowed-exercises.ts';
import { readProgramme } from '../read-programme.ts';
import { PICTURES_IN_PRINT } from './exercise-block.ts';
import { handout } from './handout.ts';

export async function printProgramme(
  scope: Scope,
  { id, number }: Input<typeof contract.printProgramme>,
): Promise<Download> {
  const { programme, stills, letterhead } = await scope.transaction(async (ctx) => {
    const programme = await readProgramme(ctx, { id, number });
    const { clientId, exercises } = programme;
    await ctx.audit('programme.printed', id, { clientId });
    return {
      programme,
      stills: await readExerciseStills(viewerOf(ctx, clientId), idsOf(exercises)),
      letterhead: await readLetterhead(ctx),
    };
  });

  const photos = new Map<string, string[]>();
  for (const [exerciseId, keys] of stills) {
    const read = keys.slice(0, PICTURES_IN_PRINT).map(({ key }) => pdfPicture(scope.storage, key));
    photos.set(
      exerciseId,
      (await Promise.all(read)).filter((photo) => photo !== undefined),
    );
  }

  const shown = number ?? programme.publishedNumber;
  const isReplaced = shown < programme.publishedNumber;
  return pdfDownload(scope.storage, 'exercise-programme', {
    title: 'Exercise programme',
    letterhead,
    content: handout(programme, photos, formatFor(scope.clinic)),
    footer: dotted(letterhead.name, letterhead.phone, shown && `Version ${shown}`),
    watermark: shown === 0 ? 'DRAFT' : isReplaced ? 'REPLACED' : undefined,
  });
}
