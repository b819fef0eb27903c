import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/forms.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readFormTemplate, selectTemplates } from './select-templates.ts';

export async function updateFormTemplate(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateFormTemplate>,
): Promise<contract.FormTemplate> {
  const stored = await selectTemplates(ctx)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('form'));
  assertVersion('form', stored.version, version);
  await ctx.db
    .updateTable('formTemplates')
    .set({ ...changes, questions: JSON.stringify(changes.questions), version: stored.version + 1 })
    .where('id', '=', id)
    .execute();
  await ctx.audit('form-template.updated', id, { fields: Object.keys(changes) });
  return readFormTemplate(ctx, { id });
}
