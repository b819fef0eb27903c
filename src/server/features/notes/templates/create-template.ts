import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/note-templates.ts';
import type { ClinicContext } from '../../../platform/context.ts';

export async function createNoteTemplate(
  ctx: ClinicContext,
  { name, sections }: Input<typeof contract.createNoteTemplate>,
): Promise<contract.NoteTemplate> {
  const created = await ctx.db
    .insertInto('noteTemplates')
    .values({ name, sections: JSON.stringify(sections) })
    .returning(['id', 'archived', 'version'])
    .executeTakeFirstOrThrow();
  await ctx.audit('note-template.created', created.id);
  return { ...created, name, sections };
}
