import type { Input } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/programme-requests.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { assertPractitioners } from '../../schedule/index.ts';
import { assertCategory } from '../categories/select-categories.ts';
import { assertOpen, changeRequest, findRequest, lockRequest } from './select-requests.ts';

export async function updateRequest(
  ctx: ClinicContext,
  { id, version, ...changes }: Input<typeof contract.updateRequest>,
): Promise<contract.ProgrammeRequest> {
  const stored = await lockRequest(ctx, id);
  assertVersion('request', stored.version, version);
  assertOpen(stored);
  await assertCategory(ctx, changes.categoryId);
  if (changes.assigneeId) await assertPractitioners(ctx, [changes.assigneeId]);

  await changeRequest(ctx, id, changes);
  await ctx.audit('programme-request.updated', id, { fields: Object.keys(changes) });
  return findRequest(ctx, id);
}
