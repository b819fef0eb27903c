import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/letters.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { requireClient } from '../clients/index.ts';
import { readContact } from '../people/index.ts';
import { BLANK_LETTER } from './built-in-templates.ts';
import { fillLetter } from './fill-letter.ts';
import { mergeValues } from './merge-values.ts';
import { findLetter } from './select-letters.ts';
import { lockTemplate } from './templates.ts';

export async function startLetter(
  ctx: ClinicContext,
  input: Input<typeof contract.startLetter>,
): Promise<contract.Letter> {
  const { id: clientId, templateId, caseId = null, recipientId = null } = input;
  await requireClient(ctx, clientId);
  const template = templateId ? await lockTemplate(ctx, templateId) : BLANK_LETTER;
  const { subject = template.subject, body = template.body } = input;
  const texts = {
    subject,
    body,
    addressee: input.addressee ?? (await addressOf(ctx, recipientId)),
  };

  const about = { clientId, caseId, recipientId, authorId: ctx.actorId! };
  const values = await mergeValues(ctx, about);
  const now = ctx.now.toString();
  const { id } = await ctx.db
    .insertInto('letters')
    .values({ ...about, ...fillLetter(texts, values), createdAt: now, updatedAt: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('letter.started', id, { clientId });
  return findLetter(ctx, id);
}

async function addressOf(ctx: ClinicContext, id: string | null): Promise<string> {
  if (!id) return '';
  const { name, organisation, address } = await readContact(ctx, { id });
  return [name, organisation, address].filter(Boolean).join('\n');
}
