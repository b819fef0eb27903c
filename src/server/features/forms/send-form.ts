import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/forms.ts';
import { badInput } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { makeLink } from './make-link.ts';
import { lockUnfilledForm, selectForms } from './select-forms.ts';
import { readFormTemplate } from './templates/select-templates.ts';

export async function sendForm(
  ctx: ClinicContext,
  { id: clientId, templateId, mailTo }: Input<typeof contract.sendForm>,
): Promise<contract.SentForm> {
  const { archived, name, introduction, questions, needsSignature } = await readFormTemplate(ctx, {
    id: templateId,
  });
  if (archived) throw badInput('templateId', 'That form is archived.');
  const { link, columns } = await makeLink(ctx, clientId, mailTo);
  const copy = { name, introduction, needsSignature, questions: JSON.stringify(questions) };
  const { id } = await ctx.db
    .insertInto('clientForms')
    .values({ clientId, templateId, ...copy, ...columns })
    .returning('id')
    .executeTakeFirstOrThrow();
  return sent(ctx, id, link);
}

export async function resendForm(
  ctx: ClinicContext,
  { id, mailTo }: Input<typeof contract.resendForm>,
): Promise<contract.SentForm> {
  const { clientId } = await lockUnfilledForm(ctx, id);
  const { link, columns } = await makeLink(ctx, clientId, mailTo);
  await ctx.db.updateTable('clientForms').set(columns).where('id', '=', id).execute();
  return sent(ctx, id, link);
}

async function sent(ctx: ClinicContext, id: string, link: string): Promise<contract.SentForm> {
  const form = await selectForms(ctx).where('id', '=', id).executeTakeFirstOrThrow();
  await ctx.audit('form.sent', id, { clientId: form.clientId, mailed: form.mailed });
  return { ...form, link };
}
