import type * as contract from '../../../../shared/contract/mail-templates.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import { assertVersion, notFound, taken } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { violates } from '../../../platform/database/queries.ts';
import { checkFields } from './fields.ts';

export async function listMailTemplates({
  db,
}: ClinicContext): Promise<Page<contract.MailTemplate>> {
  const items = await db.selectFrom('mailTemplates').selectAll().orderBy('name').execute();
  return { items, total: items.length };
}

export async function createMailTemplate(
  ctx: ClinicContext,
  details: Input<typeof contract.createMailTemplate>,
): Promise<contract.MailTemplate> {
  checkFields(details);
  const insert = ctx.db.insertInto('mailTemplates').values(details).returningAll();
  const template = await insert.executeTakeFirstOrThrow().catch(explainTakenName);
  await ctx.audit('mail-template.created', template.id);
  return template;
}

export async function updateMailTemplate(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateMailTemplate>,
): Promise<contract.MailTemplate> {
  checkFields(changes);
  const template = await ctx.db
    .updateTable('mailTemplates')
    .set((eb) => ({ ...changes, version: eb('version', '+', 1) }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => notFound('mail template'))
    .catch(explainTakenName);
  assertVersion('template', template.version - 1, version);
  await ctx.audit('mail-template.updated', id, { fields: Object.keys(changes) });
  return template;
}

function explainTakenName(error: unknown): never {
  if (!violates(error, 'one_mail_template_per_name')) throw error;
  throw taken('name', 'NAME_TAKEN', 'Another template has this name.');
}
