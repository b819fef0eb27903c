import type * as contract from '../../../../shared/contract/bulk-changes.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Entry, Placed } from '../rules/entry.ts';
import { loadEntriesById } from '../store/load-entries.ts';
import { beginChange } from '../store/locks.ts';
import { bulkResult, changeStatuses } from './change-statuses.ts';

export async function undoStatuses(
  ctx: ClinicContext,
  { ids, squeezeIn }: Input<typeof contract.undoStatuses>,
): Promise<contract.BulkResult> {
  const directory = await beginChange(ctx);
  const placed = await loadEntriesById(ctx, ids);
  return bulkResult(
    ctx,
    await changeStatuses(ctx, directory, placed, withPreviousStatus, squeezeIn),
  );
}

function withPreviousStatus({ entry }: Placed): Entry {
  const { status, previousStatus } = entry;
  return previousStatus ? { ...entry, status: previousStatus, previousStatus: status } : entry;
}
