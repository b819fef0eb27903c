import type * as contract from '../../../../shared/contract/bulk-changes.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { findCase } from '../../cases/index.ts';
import { loadDraft } from '../store/load-draft.ts';
import { loadEntriesById } from '../store/load-entries.ts';
import { beginChange } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';
import { billedRefusals } from './billed-refusals.ts';
import { bulkResult } from './change-statuses.ts';

export async function putOnCase(
  ctx: ClinicContext,
  { ids, caseId }: Input<typeof contract.putOnCase>,
): Promise<contract.BulkResult> {
  const directory = await beginChange(ctx);
  const placed = await loadEntriesById(ctx, ids);
  const onCase = caseId && (await findCase(ctx, caseId));
  if (onCase && placed.some(({ entry }) => entry.clientId !== onCase.clientId))
    throw badInput('caseId', 'That case is another client’s.');

  const draft = await loadDraft(ctx, { placed });
  const refusals = await billedRefusals(ctx, placed, { caseId });
  for (const { entry } of placed) {
    if (!refusals.has(entry.id)) draft.update({ ...entry, caseId });
  }
  const saved = await saveDraft(ctx, directory, draft, 'appointment.case-set');
  return bulkResult(ctx, { changedIds: saved.ids, refusals });
}
