import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/notes.ts';
import type { Context } from '../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import { requireClient, auditOpening } from '../clients/index.ts';
import { selectNotes, withAmendments } from './select-notes.ts';

const ALL_WORDS = sql<string>`concat_ws(' ', title, text,
  (select string_agg(section ->> 'text', ' ') from jsonb_array_elements(sections) section),
  (select string_agg(mark ->> 'label', ' ') from jsonb_array_elements(marks) mark),
  (select string_agg(a.text, ' ') from note_amendments a where a.note_id = notes.id))`;

export async function listNotes(
  ctx: Context,
  input: Input<typeof contract.listNotes>,
): Promise<Page<contract.Note>> {
  const { id: clientId, status, appointmentId, caseId, search } = input;
  await requireClient(ctx, clientId);
  let query = selectNotes(ctx)
    .where('clientId', '=', clientId)
    .where(isUpdatedSince('notes', input.updatedSince));
  if (status) query = query.where('signedAt', status === 'DRAFT' ? 'is' : 'is not', null);
  if (appointmentId) query = query.where('appointmentId', '=', appointmentId);
  if (caseId) query = query.where('caseId', '=', caseId);
  if (search) query = query.where(ALL_WORDS, 'ilike', containing(search));

  const { items, total } = await fetchPage(query, input);
  if (items.length > 0) await auditOpening(ctx, 'client.notes-opened', clientId);
  return { items: await withAmendments(ctx, items), total };
}
