import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/series.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { lockBooks } from '../../billing/index.ts';
import { refuseClashes } from '../rules/wording.ts';
import { beginChange } from '../store/locks.ts';
import { saveDraft } from '../store/save-draft.ts';
import { draftSeriesChange } from './draft-series-change.ts';

export async function changeSeries(
  ctx: ClinicContext,
  change: Input<typeof contract.changeSeries>,
): Promise<contract.SeriesPlan> {
  const directory = await beginChange(ctx);
  // So that none is invoiced at its old price while it gets a new one.
  await lockBooks(ctx);
  const { draft, obstacles, occurrences } = await draftSeriesChange(ctx, directory, change);
  refuseClashes(directory, obstacles);
  const { ids } = await saveDraft(ctx, directory, draft, 'appointment.changed');

  // New appointments were saved in the order in which they were planned.
  const addedIds = ids.filter((id) => !draft.storedEntries.has(id));
  return {
    occurrences: occurrences.map((each) => ({
      ...each,
      appointmentId: each.appointmentId ?? addedIds.shift()!,
    })),
  };
}
