import type * as contract from '../../../../shared/contract/bulk-changes.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { loadEntriesById } from '../store/load-entries.ts';
import { beginChange } from '../store/locks.ts';
import { bulkResult, changeStatuses, toStatus } from './change-statuses.ts';

export async function setStatuses(
  ctx: ClinicContext,
  { ids, ...change }: Input<typeof contract.setStatuses>,
): Promise<contract.BulkResult> {
  const directory = await beginChange(ctx);
  // A bulk cancellation does not rewrite the reason and fee of an earlier one.
  const placed = (await loadEntriesById(ctx, ids)).filter(
    ({ entry }) => entry.status !== change.status,
  );
  return bulkResult(
    ctx,
    await changeStatuses(
      ctx,
      directory,
      placed,
      toStatus(ctx, directory, change),
      change.squeezeIn,
    ),
  );
}
