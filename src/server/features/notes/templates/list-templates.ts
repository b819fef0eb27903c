import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/note-templates.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { containing, fetchPage } from '../../../platform/database/queries.ts';
import { ensureStarters, selectTemplates } from './select-templates.ts';

export async function listNoteTemplates(
  ctx: ClinicContext,
  input: Input<typeof contract.listNoteTemplates>,
): Promise<Page<contract.NoteTemplate>> {
  await ensureStarters(ctx);
  let query = selectTemplates(ctx).where('archived', '=', input.archived);
  if (input.search) query = query.where('name', 'ilike', containing(input.search));
  return fetchPage(query.orderBy('name').orderBy('id'), input);
}
