import type { ProgrammeRequest } from '../../../../shared/contract/programme-requests.ts';
import { conflict } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { changeRequest, findRequest, lockRequest } from './select-requests.ts';

export async function reopenRequest(
  ctx: Context,
  { id }: { id: string },
): Promise<ProgrammeRequest> {
  const stored = await lockRequest(ctx, id);
  if (stored.status !== 'DECLINED') {
    throw conflict('NOT_DECLINED', 'Only a declined request can be reopened.');
  }
  const status = stored.programmeId ? 'IN_PROGRESS' : 'NEW';
  await changeRequest(ctx, id, { status, declineReason: null, closedAt: null });
  await ctx.audit('programme-request.reopened', id);
  return findRequest(ctx, id);
}
