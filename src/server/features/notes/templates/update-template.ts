import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/note-templates.ts';
import { assertVersion, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { selectTemplates } from './select-templates.ts';

export async function updateNoteTemplate(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateNoteTemplate>,
): Promise<contract.NoteTemplate> {
  const stored = await selectTemplates(ctx)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('note template'));
  assertVersion('template', stored.version, version);
  const changed = { ...stored, ...changes, version: stored.version + 1 };
  await ctx.db
    .updateTable('noteTemplates')
    .set({ ...changes, sections: JSON.stringify(changed.sections), version: changed.version })
    .where('id', '=', id)
    .execute();
  await ctx.audit('note-template.updated', id, { fields: Object.keys(changes) });
  return changed;
}
