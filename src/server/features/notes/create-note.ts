import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/notes.ts';
import { notFound } from '../../../shared/errors.ts';
import { PLAIN_NOTE } from '../../../shared/note-rules.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { requireClient } from '../clients/index.ts';
import { checkLinks } from './check-links.ts';
import { findNote } from './select-notes.ts';
import { selectTemplates } from './templates/select-templates.ts';

export async function createNote(
  ctx: ClinicContext,
  { id: clientId, templateId, ...content }: Input<typeof contract.createNote>,
): Promise<contract.Note> {
  if (!ctx.actorId) throw new Error('A note has an author');
  await requireClient(ctx, clientId);
  const visit = await checkLinks(ctx, clientId, content);
  const template = templateId
    ? await selectTemplates(ctx)
        .where('id', '=', templateId)
        .executeTakeFirstOrThrow(() => notFound('note template'))
    : undefined;
  const sections =
    content.sections ?? template?.sections.map((section) => ({ ...section, text: '' }));

  const { id } = await ctx.db
    .insertInto('notes')
    .values({
      clientId,
      authorId: ctx.actorId,
      appointmentId: content.appointmentId,
      caseId: content.caseId === undefined ? visit?.caseId : content.caseId,
      date: content.date ?? visit?.date ?? dateInZone(ctx.now, ctx.clinic.timeZone),
      title: content.title ?? template?.name ?? PLAIN_NOTE,
      sections: JSON.stringify(sections ?? []),
      text: content.text ?? '',
      marks: JSON.stringify(content.marks ?? []),
      createdAt: ctx.now.toString(),
      updatedAt: ctx.now.toString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('note.created', id, { clientId });
  return findNote(ctx, id);
}
