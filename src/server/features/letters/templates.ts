import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/letters.ts';
import { assertVersion, conflict, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { BUILT_IN_TEMPLATES } from './built-in-templates.ts';
import { refuseUnknownFields } from './check-fields.ts';

const COLUMNS = [
  'id',
  'name',
  'subject',
  'body',
  'archived',
  'version',
  sql<boolean>`false`.as('builtIn'),
] as const;

export async function listTemplates(
  { db }: ClinicContext,
  { archived }: Input<typeof contract.listLetterTemplates>,
): Promise<Page<contract.LetterTemplate>> {
  const own = db.selectFrom('letterTemplates').select(COLUMNS).where('archived', '=', archived);
  const items = [...(await own.orderBy('name').execute()), ...(archived ? [] : BUILT_IN_TEMPLATES)];
  return { items, total: items.length };
}

export async function lockTemplate(
  { db }: ClinicContext,
  id: string,
): Promise<contract.LetterTemplate> {
  const own = db.selectFrom('letterTemplates').select(COLUMNS).where('id', '=', id);
  return (
    BUILT_IN_TEMPLATES.find((template) => template.id === id) ??
    own.forNoKeyUpdate().executeTakeFirstOrThrow(() => notFound('letter template'))
  );
}

export async function createTemplate(
  ctx: ClinicContext,
  details: contract.TemplateDetails,
): Promise<contract.LetterTemplate> {
  refuseUnknownFields(details);
  const template = await ctx.db
    .insertInto('letterTemplates')
    .values(details)
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
  await ctx.audit('letter-template.created', template.id);
  return template;
}

export async function updateTemplate(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateLetterTemplate>,
): Promise<contract.LetterTemplate> {
  const stored = await lockTemplate(ctx, id);
  if (stored.builtIn) throw conflict('BUILT_IN', 'A built-in template stays as it is. Copy it.');
  assertVersion('template', stored.version, version);
  refuseUnknownFields(changes);
  await ctx.audit('letter-template.updated', id, { fields: Object.keys(changes) });
  return ctx.db
    .updateTable('letterTemplates')
    .set({ ...changes, version: stored.version + 1 })
    .where('id', '=', id)
    .returning(COLUMNS)
    .executeTakeFirstOrThrow();
}
