import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/programme-requests.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { requireClient } from '../../clients/index.ts';
import { assertPractitioners } from '../../schedule/index.ts';
import { assertCategory } from '../categories/select-categories.ts';
import { findRequest } from './select-requests.ts';

export async function createRequest(
  ctx: ClinicContext,
  details: Input<typeof contract.createRequest> & { loginId?: string },
): Promise<contract.ProgrammeRequest> {
  await requireClient(ctx, details.clientId);
  await assertCategory(ctx, details.categoryId);
  if (details.assigneeId) await assertPractitioners(ctx, [details.assigneeId]);

  const { id } = await ctx.db
    .insertInto('programmeRequests')
    .values({ ...details, takenBy: ctx.actorId, createdAt: ctx.now.toString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  const { clientId, loginId } = details;
  await ctx.audit('programme-request.created', id, { clientId, ...(loginId && { loginId }) });
  return findRequest(ctx, id);
}
