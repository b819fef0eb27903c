import type { FormTemplate, FormTemplateDetails } from '../../../../shared/contract/forms.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readFormTemplate } from './select-templates.ts';

export async function createFormTemplate(
  ctx: ClinicContext,
  details: FormTemplateDetails,
): Promise<FormTemplate> {
  const { id } = await ctx.db
    .insertInto('formTemplates')
    .values({ ...details, questions: JSON.stringify(details.questions) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('form-template.created', id);
  return readFormTemplate(ctx, { id });
}
