import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/programme-requests.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertOpen, changeRequest, findRequest, lockRequest } from './select-requests.ts';

/** A draft that was started for it is kept. */
export async function declineRequest(
  ctx: ClinicContext,
  { id, reason }: Input<typeof contract.declineRequest>,
): Promise<contract.ProgrammeRequest> {
  assertOpen(await lockRequest(ctx, id));
  const closedAt = ctx.now.toString();
  await changeRequest(ctx, id, { status: 'DECLINED', declineReason: reason, closedAt });
  await ctx.audit('programme-request.declined', id);
  return findRequest(ctx, id);
}
