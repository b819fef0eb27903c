import { notFound } from '../../../shared/errors.ts';
import { formatFor } from '../../../shared/format.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { pdfDownload } from '../../platform/pdf/render-pdf.ts';
import { clientPaper } from '../notes/index.ts';
import { formContent } from './form-content.ts';
import { selectFilledForms } from './select-forms.ts';

export async function downloadForm(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { form, paper } = await scope.transaction(async (ctx) => {
    const form = await selectFilledForms(ctx)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('filled form'));
    await ctx.audit('client.form-downloaded', form.clientId, { formId: id });
    return { form, paper: await clientPaper(ctx, form.clientId) };
  });
  return pdfDownload(scope.storage, `form-${dateInZone(form.submittedAt, scope.clinic.timeZone)}`, {
    ...paper,
    title: 'Form',
    content: [paper.content, formContent(form, formatFor(scope.clinic))],
  });
}
