import { formatFor } from '../../../../shared/format.ts';
import { fullName } from '../../../../shared/names.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { PdfDocument } from '../../../platform/pdf/render-pdf.ts';
import { readLetterhead } from '../../clinic/index.ts';

/** The start of a document about a client, who is named on every page in case they come apart. */
export async function clientPaper(
  ctx: ClinicContext,
  clientId: string,
): Promise<Pick<PdfDocument, 'letterhead' | 'footer' | 'content'>> {
  const client = await ctx.db
    .selectFrom('clients')
    .select(['firstName', 'lastName', 'dateOfBirth'])
    .where('id', '=', clientId)
    .executeTakeFirstOrThrow();
  const born = client.dateOfBirth ? `, born ${formatFor(ctx.clinic).date(client.dateOfBirth)}` : '';
  const whose = fullName(client) + born;
  return {
    letterhead: await readLetterhead(ctx),
    footer: `${whose} · Confidential`,
    content: { text: whose, bold: true, fontSize: 11, marginBottom: 8 },
  };
}
