import type { BulkResult } from '../../../../shared/contract/bulk-changes.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/series.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { bulkResult, changeStatuses, toStatus } from '../appointments/change-statuses.ts';
import { inScope, settledBecause } from '../rules/series-plan.ts';
import { beginChange } from '../store/locks.ts';
import { loadSeries } from './load-series.ts';

export async function cancelSeries(
  ctx: ClinicContext,
  { id, scope, ...cancellation }: Input<typeof contract.cancelSeries>,
): Promise<BulkResult> {
  const directory = await beginChange(ctx);
  const { anchor, members } = await loadSeries(ctx, id);
  const awaited = inScope(members, anchor, scope).filter(
    (member) => !settledBecause(member, anchor, ctx.now.epochMilliseconds),
  );
  const cancel = toStatus(ctx, directory, { ...cancellation, status: 'CANCELLED' });
  return bulkResult(ctx, await changeStatuses(ctx, directory, awaited, cancel));
}
